import { variedSample } from "../game/found-and-missed";
import type { Result, SolutionWord } from "../server/protocol";
import { html } from "../ui/dom";
import { shortcutChip } from "./shortcut-chip";

const WORDS = 8;

/** A few of the common words missed, for a phone, where the full lists begin a screen further down. */
export function missedPreview(solution: readonly SolutionWord[], me: Result): HTMLElement | null {
  const found = new Set(me.words.map(({ key }) => key));
  const missed = solution.filter(({ key, common }) => common && !found.has(key));
  if (missed.length === 0) return null;
  const sample = variedSample(missed, WORDS);
  return html(
    "section",
    { class: "panel missed-preview" },
    html("h2", {}, "Quelques mots courants ratés"),
    html("p", { class: "chips" }, ...sample.map(shortcutChip)),
  );
}
