import { review, type ReviewedWord } from "../game/found-and-missed";
import type { Grid } from "../game/grid";
import type { CountedWord, SolutionWord } from "../server/protocol";
import { html } from "../ui/dom";
import { wordChip } from "../ui/word-chip";
import { Viewer } from "./word-viewer";

export interface Finds {
  /** Null when the grid is seen from no player's side. */
  readonly words: readonly CountedWord[] | null;
  /** Whether that player is the reader. */
  readonly own: boolean;
}

/** Makes a chip that shows its word on the grid. */
export type Choice = (word: ReviewedWord) => HTMLElement;

/** A grid beside its found and missed words: radio buttons, so the arrow keys walk through them. */
export function study(
  grid: Grid,
  solution: readonly SolutionWord[],
  finds: Finds,
  notes: (choice: Choice) => readonly (Node | false)[] = () => [],
): HTMLElement {
  const viewer = new Viewer(grid);
  const { found, missedCommon, missedRare } = review(grid, solution, finds.words ?? []);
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

  const played = finds.words !== null;
  const missed = played ? " manqués" : "";
  const lists = html(
    "div",
    { class: "word-lists" },
    played && list("found", finds.own ? "Tes mots" : "Ses mots", found),
    ...notes(choice),
    missedCommon.length > 0 && list("common", `Mots courants${missed}`, missedCommon),
    missedRare.length > 0 && list("rare", `Mots rares${missed}`, missedRare),
  );
  return html("div", { class: "study" }, viewer.element, lists);
}
