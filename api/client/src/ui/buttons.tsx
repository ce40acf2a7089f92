// Buttons that do more than change a screen's own state.
import type { ButtonHTMLAttributes } from "preact";
import { useState } from "preact/hooks";

import type { PagedRead } from "../server/cache";
import type { Params, Route } from "../server/http";
import { request } from "../server/request";
import { type Act, useAction } from "./action";
import { Dialog, useDialogTitleId } from "./dialog";
import { useAfter } from "./hooks";
import { Icon } from "./icons";
import { explain, labels } from "./labels";
import { saveFile } from "./outside";

/** Sends a request, and shows a refusal in a dialog. */
export function ActionButton({ act, ...button }: ButtonHTMLAttributes & { act: Act }) {
  const { run, busy, error, dismiss } = useAction();
  return (
    <>
      <button
        type="button"
        class="button"
        aria-disabled={busy}
        {...button}
        onClick={() => void run(act)}
      />
      {error && (
        <Dialog title={labels().stuck} onClose={dismiss}>
          <p>{explain(error)}</p>
        </Dialog>
      )}
    </>
  );
}

/** A regular player's data, or a large round's words, can run to megabytes. */
const DOWNLOAD_TIMEOUT_MS = 120_000;

/** An action that saves an answer as a file. A plain link would carry no token. */
export function download<R extends Route>(route: R, params: Params<R>, name: string): Act {
  const parse = async (response: Response) => ({ file: await response.blob() });
  return async () => {
    const reply = await request(route, params, { parse, timeoutMs: DOWNLOAD_TIMEOUT_MS });
    if (reply.ok) saveFile(reply.file, name);
    return reply;
  };
}

/** Reads the next page of a list, if it has one. */
export function MoreButton({ read: { more, error } }: { read: PagedRead<unknown> }) {
  return (
    more && (
      <button type="button" class="button more" onClick={more}>
        {error ? "Ça coince. Réessayer" : "Voir la suite"}
      </button>
    )
  );
}

export function PrintButton({ class: kind = "button" }: { class?: string }) {
  return (
    <button type="button" class={kind} onClick={() => print()}>
      <Icon name="printer" />
      Imprimer
    </button>
  );
}

const CONFIRMED_MS = 2500;

interface ShareProps {
  readonly label: string;
  readonly text: string | (() => string);
  readonly class?: string;
}

/** Hands a text to a phone's share sheet, or else copies it to the clipboard. */
export function ShareButton({ label, text, class: kind = "button" }: ShareProps) {
  const [copied, setCopied] = useState(false);
  const [toCopy, setToCopy] = useState<string | null>(null);
  useAfter(copied ? CONFIRMED_MS : null, () => setCopied(false));

  async function share(): Promise<void> {
    const shared = typeof text === "string" ? text : text();
    if (await sendToSheet(shared)) return;
    try {
      await navigator.clipboard.writeText(shared);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard.
      setToCopy(shared);
    }
  }
  return (
    <>
      <button type="button" class={kind} onClick={() => void share()}>
        <Icon name="share" />
        <span aria-live="polite">{copied ? "Copié !" : label}</span>
      </button>
      {toCopy !== null && (
        <Dialog title="À copier, puis à coller où tu veux" onClose={() => setToCopy(null)}>
          <TextToCopy text={toCopy} />
        </Dialog>
      )}
    </>
  );
}

function TextToCopy({ text }: { text: string }) {
  return (
    <textarea
      readOnly
      rows={7}
      value={text}
      aria-labelledby={useDialogTitleId()}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
}

async function sendToSheet(text: string): Promise<boolean> {
  // A desktop's share sheet seldom lists the app that the player wants.
  if (!("share" in navigator) || !matchMedia("(pointer: coarse)").matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    return dismissed;
  }
}
