// What every ops page has: data that says when it is stale, and a toast for what an action did.
import { signal } from "@preact/signals";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";

import type { PagedRead } from "../../server/cache";
import type { Outcome } from "../../server/protocol";
import { isTransient, type Refusal, type Reply } from "../../server/reply";
import { useAction } from "../../ui/action";
import { useAfter, useSampled } from "../../ui/hooks";
import { Icon } from "../../ui/icons";
import { explain } from "../../ui/labels";
import { Slot, useRootClass } from "../../ui/outside";
import { timeToSecond } from "./format";

/** The timeout is short, because a page still says that it is live while it waits for an answer. */
export const LIVE = { every: 2000, timeoutMs: 4000, keepLast: true };
const SUCCESS_MS = 5000;

/** During an outage the last data stays up, marked as stale. Any other refusal replaces it. */
function isOutage(error: Refusal): boolean {
  return isTransient(error) || error.code === "internal" || error.code === "bad_token";
}

interface LiveProps<T> {
  readonly read: PagedRead<T>;
  readonly every?: number;
  readonly children: (data: T) => ComponentChildren;
}

/** Draws a page's main read. Old data is greyed and dated, so that it is not taken for current. */
export function Live<T>({ read, every = LIVE.every, children }: LiveProps<T>) {
  const { data, error } = read;
  const answeredAt = read.answeredAt();
  const outage = error && isOutage(error) ? error : null;
  // Without an outage, this is a tab that was hidden, and so has not asked.
  const isOld = useSampled(() => !!answeredAt && Date.now() - answeredAt > every + 5000, 1000);
  const isStale = error ? !!outage : isOld;
  useRootClass(isStale && "stale");
  return (
    <>
      <Slot id="freshness">{isStale ? "Stale" : (data ?? error) && "Live"}</Slot>
      <Slot id="staleness">
        {isStale && (
          <p role="alert">
            <Icon name="wait" />
            {outage && `${explain(outage)} `}
            {!!answeredAt && `What you see is from ${timeToSecond(answeredAt)}. `}
            Trying again…
          </p>
        )}
      </Slot>
      <Slot id="toast">
        <Toast />
      </Slot>
      {error && !outage ? (
        <p class="nothing panel">{error.message}</p>
      ) : data ? (
        children(data)
      ) : (
        <p class="nothing">Loading…</p>
      )}
    </>
  );
}

const toasted = signal<Reply<Outcome> | null>(null);

/** Shows the outcome of an action, and hands it on. */
export const toast = (reply: Reply<Outcome>) => (toasted.value = reply);

/** A failure stays until it is dismissed. */
function Toast() {
  const reply = toasted.value;
  const differences = reply?.ok ? reply.differences : [];
  const succeeded = reply?.ok && differences.length === 0;
  const dismiss = () => (toasted.value = null);
  useAfter(succeeded ? SUCCESS_MS : null, dismiss, [reply]);
  return (
    reply && (
      <div data-state={succeeded ? "ok" : "critical"}>
        <p>{reply.ok ? reply.message : explain(reply.error)}</p>
        <button aria-label="Dismiss" onClick={dismiss}>
          <Icon name="cross" />
        </button>
        {differences.length > 0 && (
          <ul tabIndex={0}>
            {differences.map((text) => (
              <li>{text}</li>
            ))}
          </ul>
        )}
      </div>
    )
  );
}

type OpsButtonProps = ButtonHTMLAttributes & { act: () => Promise<Reply<Outcome>> };

export function OpsButton({ act, ...button }: OpsButtonProps) {
  const { run, busy } = useAction();
  const onClick = () => void run(() => act().then(toast));
  return <button class="button small" aria-disabled={busy} onClick={onClick} {...button} />;
}
