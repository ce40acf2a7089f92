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

/** A plain link would carry no token. */
export function readFile<R extends Route>(route: R, params: Params<R>, timeoutMs: number) {
  const parse = async (response: Response) => ({ file: await response.blob() });
  return request(route, params, { parse, timeoutMs });
}

/** An action that saves an answer as a file. */
export function download<R extends Route>(route: R, params: Params<R>, name: string): Act {
  return async () => {
    const reply = await readFile(route, params, DOWNLOAD_TIMEOUT_MS);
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

export interface ShareProps {
  readonly label: string;
  readonly text: string | (() => string);
  /** Gives a picture to go with the text, or null if there is none after all. */
  readonly picture?: (() => Promise<File | null>) | undefined;
  readonly class?: string;
}

/** Hands a text to a phone's share sheet. Elsewhere it copies it, and offers to save its picture. */
export function ShareButton({ label, text, picture, class: kind = "button" }: ShareProps) {
  const [copied, setCopied] = useState(false);
  const [toCopy, setToCopy] = useState<string | null>(null);
  const [toSave, setToSave] = useState<File | null>(null);
  useAfter(copied ? CONFIRMED_MS : null, () => setCopied(false));

  async function share(): Promise<void> {
    const shared = typeof text === "string" ? text : text();
    const file = picture?.();
    if (await sendToSheet(shared, file)) return;
    try {
      await navigator.clipboard.writeText(shared);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard.
      setToCopy(shared);
    }
    setToSave((await file) ?? null);
  }
  function close(): void {
    setToCopy(null);
    setToSave(null);
  }
  return (
    <>
      <button type="button" class={kind} onClick={() => void share()}>
        <Icon name="share" />
        <span aria-live="polite">{copied ? "Copié !" : label}</span>
      </button>
      {(toCopy ?? toSave) && (
        <Dialog
          title={`${toCopy ? "À copier, puis" : "Copié,"} à coller où tu veux`}
          onClose={close}
        >
          {toCopy && <TextToCopy text={toCopy} />}
          {toSave && (
            <button type="button" class="button" onClick={() => saveFile(toSave, toSave.name)}>
              <Icon name="download" />
              Enregistrer aussi l’image
            </button>
          )}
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

async function sendToSheet(text: string, picture?: Promise<File | null>): Promise<boolean> {
  // A desktop's share sheet seldom lists the app that the player wants.
  if (!("share" in navigator) || !matchMedia("(pointer: coarse)").matches) return false;
  const file = await picture;
  const whole = file && { text, files: [file] };
  try {
    await navigator.share(whole && navigator.canShare(whole) ? whole : { text });
    return true;
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    return dismissed;
  }
}
