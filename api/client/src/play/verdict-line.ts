import type { Tone } from "../board/board";
import type { Verdict } from "../server/protocol";
import { html } from "../ui/dom";
import { icon, type Icon } from "../ui/icons";
import { vibrate } from "../ui/motion";

type Kind = Exclude<Tone, "traced"> | "delayed";

/** Colour is never the only sign: each kind has its own shape and its own feel. */
const SIGNS: Record<Kind, { shape: Icon; feel: number[] }> = {
  accepted: { shape: "check", feel: [25] },
  duplicate: { shape: "again", feel: [10, 60, 10] },
  refused: { shape: "cross", feel: [40, 40, 40] },
  delayed: { shape: "wait", feel: [] },
};

export function toneOf(verdict: Verdict): Exclude<Tone, "traced"> {
  return verdict === "accepted" || verdict === "duplicate" ? verdict : "refused";
}

/** What became of the last word. Screen readers hear each change. */
export class VerdictLine {
  readonly element = html("div", { class: "verdict", role: "status" });

  say(kind: Kind, sentence: string): void {
    // Each retry is delayed anew, and once is enough to say so.
    if (kind === "delayed" && this.element.textContent === sentence) return;
    const { shape, feel } = SIGNS[kind];
    const line = html("p", { "data-tone": kind }, icon(shape), html("span", {}, sentence));
    this.element.replaceChildren(line);
    vibrate(...feel);
  }
}
