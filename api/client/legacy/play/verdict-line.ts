import type { Tone } from "../board/board";
import { cue } from "../feedback/feedback";
import type { Verdict } from "../server/protocol";
import { wordPage } from "../server/words";
import { html } from "../ui/dom";
import { icon, type Icon } from "../ui/icons";

type Kind = Exclude<Tone, "traced"> | "delayed";

/** Each kind has its own icon, so that colour is never the only signal. */
const ICONS: Record<Kind, Icon> = {
  accepted: "check",
  duplicate: "again",
  refused: "cross",
  delayed: "wait",
};

export function toneOf(verdict: Verdict): Exclude<Tone, "traced"> {
  return verdict === "accepted" || verdict === "duplicate" ? verdict : "refused";
}

/** Shows the verdict on the last word. Screen readers announce each change. */
export class VerdictLine {
  readonly element = html("div", { class: "verdict", role: "status" });

  /** With `unknownWord`, the sentence leads to the word checker, in a tab of its own. */
  show(kind: Kind, sentence: string, unknownWord?: string): void {
    const text = unknownWord
      ? html("a", { href: wordPage(unknownWord), target: "_blank" }, sentence)
      : sentence;
    const line = html("p", { "data-tone": kind }, icon(ICONS[kind]), html("span", {}, text));
    this.element.replaceChildren(line);
    if (kind !== "delayed") cue(kind);
  }
}
