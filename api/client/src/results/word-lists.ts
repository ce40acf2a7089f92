import type { Review, ReviewedWord } from "../game/review";
import { html } from "../ui/dom";
import { wordChip } from "../ui/word-chip";
import type { Viewer } from "./viewer";

/** Found and missed words. They are radio buttons, so the arrow keys walk through them. */
export function wordLists(review: Review, played: boolean, viewer: Viewer): HTMLElement {
  const { found, missedCommon, missedRare } = review;
  const first = missedCommon[0] ?? found[0] ?? missedRare[0];
  if (first) viewer.show(first, found.includes(first));

  function choice(word: ReviewedWord): HTMLElement {
    const radio = html("input", { type: "radio", name: "word", class: "spoken" });
    radio.checked = word === first;
    radio.addEventListener("change", () => viewer.show(word, found.includes(word)));
    return html("label", {}, radio, wordChip(word));
  }

  function list(kind: string, title: string, words: readonly ReviewedWord[]) {
    const heading = html("h2", {}, `${title} `, html("small", {}, String(words.length)));
    const choices = words.length
      ? html(
          "div",
          { class: "chips", role: "radiogroup", "aria-label": title },
          ...words.map(choice),
        )
      : html("p", {}, "Aucun cette fois.");
    const details = html(
      "details",
      { class: `panel ${kind}` },
      html("summary", {}, heading),
      choices,
    );
    details.open = kind !== "rare";
    return details;
  }

  const missed = played ? " manqués" : "";
  return html(
    "div",
    { class: "word-lists" },
    played && list("found", "Tes mots", found),
    missedCommon.length > 0 && list("common", `Mots courants${missed}`, missedCommon),
    missedRare.length > 0 && list("rare", `Mots rares${missed}`, missedRare),
  );
}
