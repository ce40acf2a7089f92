// A room's code: how it is shown, and the form where it is typed.
import { useRef, useState } from "preact/hooks";

import { bigScreenPage, roomPage } from "../../game/urls";
import { siteAddress } from "../../site/facts";
import { Spoken } from "../../ui/parts";

const CODE_LENGTH = 6;

/** Finds the code in any case, with spaces or dashes, or in a link anywhere in a sentence. */
export function parseCode(text: string): string {
  const code = /\/salon\/((?:[a-z0-9]-?){1,6})/i.exec(text)?.[1] ?? text;
  return code.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

/** Whether a host name works only on the device that runs the server. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

export function LoopbackWarning() {
  const warning = <p class="loopback">Ce lien ne s’ouvre que sur cet appareil.</p>;
  return isLoopback(siteAddress().hostname) && warning;
}

/** One die for each character. Screen readers spell it out. */
export function CodeDice({ code }: { code: string }) {
  const faces = Array.from(code);
  return (
    <p class="code-dice" translate={false}>
      <Spoken>Code du salon : {faces.join(" ")}</Spoken>
      {faces.map((face) => (
        <b aria-hidden="true">{face}</b>
      ))}
    </p>
  );
}

export function QrCode({ code }: { code: string }) {
  return <img class="qr" src={`${roomPage(code)}/qr.svg`} alt="QR code du salon" />;
}

/** Takes a code, to play in that room or to show it on a big screen. */
export function CodeForm({ code = "" }) {
  const [typed, setTyped] = useState(code);
  const [refused, setRefused] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);
  function goTo(page: typeof roomPage, event: Event): void {
    event.preventDefault();
    if (parseCode(typed).length === CODE_LENGTH) location.assign(page(parseCode(typed)));
    else setRefused(typed);
    field.current?.focus();
  }
  return (
    <form class="code-form" onSubmit={(event) => goTo(roomPage, event)}>
      <input
        ref={field}
        value={typed}
        placeholder="Code du salon"
        aria-label="Code du salon"
        aria-describedby="code-problem"
        autocomplete="off"
        autocapitalize="characters"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button class="button primary">Entrer</button>
      <p id="code-problem" class="problem" role="alert">
        {refused === typed && "Un code compte six caractères, lettres ou chiffres."}
      </p>
      <button type="button" class="text-button" onClick={(event) => goTo(bigScreenPage, event)}>
        Afficher sur un grand écran
      </button>
    </form>
  );
}
