import type { Tone } from "../board/board";
import type { Verdict } from "../server/protocol";
import { html } from "../ui/dom";
import { icon, type Icon } from "../ui/icons";
import { vibrate } from "../ui/motion";

type Kind = Exclude<Tone, "traced"> | "delayed";

/** Each kind has its own icon and vibration, so that colour is never the only signal. */
const FEEDBACK: Record<Kind, { shape: Icon; vibration: number[] }> = {
  accepted: { shape: "check", vibration: [25] },
  duplicate: { shape: "again", vibration: [10, 60, 10] },
  refused: { shape: "cross", vibration: [40, 40, 40] },
  delayed: { shape: "wait", vibration: [] },
};

export function toneOf(verdict: Verdict): Exclude<Tone, "traced"> {
  return verdict === "accepted" || verdict === "duplicate" ? verdict : "refused";
}

/** Shows the verdict on the last word. Screen readers announce each change. */
export class VerdictLine {
  readonly element = html("div", { class: "verdict", role: "status" });

  show(kind: Kind, sentence: string): void {
    const { shape, vibration } = FEEDBACK[kind];
    const line = html("p", { "data-tone": kind }, icon(shape), html("span", {}, sentence));
    this.element.replaceChildren(line);
    vibrate(...vibration);
  }
}
