import type { Reply } from "../server/reply";
import { whileBusy } from "./busy-button";
import { inform } from "./dialog";
import { button, html } from "./dom";

export type SendRequest = () => Promise<Reply<unknown>>;

/** A button that sends a request, and shows a refusal in a dialog. */
export function requestButton(
  kind: string,
  act: SendRequest,
  ...label: (Node | string)[]
): HTMLElement {
  const element = button({ class: kind }, () => void press(), ...label);
  async function press(): Promise<void> {
    const reply = await whileBusy(element, act);
    if (reply?.ok === false) inform("Ça coince", html("p", {}, reply.error.message));
  }
  return element;
}
