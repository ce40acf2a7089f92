import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { refresh } from "../server/cache";
import type { Refusal, Reply } from "../server/reply";

/** `signal` aborts if whatever began the action has left the screen, as a cancelled dialog has. */
export type Act = (signal: AbortSignal) => Promise<Reply<unknown>>;

export interface Action {
  /** Tells whether `act` succeeded. It is ignored while another runs. */
  readonly run: (act: Act) => Promise<boolean>;
  /** For `aria-disabled`, which unlike `disabled` leaves a button the focus. */
  readonly busy: true | undefined;
  readonly error: Refusal | null;
  readonly dismiss: () => void;
}

/** Runs what a person asked for, one at a time. After a success, the screen's reads are refreshed. */
export function useAction(): Action {
  const running = useRef(false);
  const [busy, setBusy] = useState<true>();
  const [error, setError] = useState<Refusal | null>(null);
  const shown = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => shown.abort(), []);

  async function run(act: Act): Promise<boolean> {
    if (running.current) return false;
    running.current = true;
    setBusy(true);
    const reply = await act(shown.signal);
    running.current = false;
    setBusy(undefined);
    setError(reply.ok ? null : reply.error);
    if (reply.ok) refresh();
    return reply.ok;
  }
  return { run, busy, error, dismiss: () => setError(null) };
}
