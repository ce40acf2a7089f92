import type { Reply } from "../server/reply";
import { whileBusy } from "./busy";
import { inform } from "./dialog";
import { button, html } from "./dom";

export type Act = () => Promise<Reply<unknown>>;

/** A button that asks something of the server, and tells the player of a refusal. */
export function action(kind: string, act: Act, ...label: (Node | string)[]): HTMLElement {
  const element = button({ class: kind }, () => void press(), ...label);
  async function press(): Promise<void> {
    const reply = await whileBusy(element, act);
    if (reply?.ok === false) inform("Ça coince", html("p", {}, reply.error.message));
  }
  return element;
}
