import { foundAndMissed, type ListedWord } from "../game/found-and-missed";
import type { Grid } from "../game/grid";
import type { ResultWord, SolutionWord } from "../server/protocol";
import { html } from "../ui/dom";
import { wordChip } from "../ui/word-chip";
import { WordViewer } from "./word-viewer";

export interface PlayerWords {
  /** Null when the grid is shown without any player's words. */
  readonly words: readonly ResultWord[] | null;
  /** Whether that player is the reader. */
  readonly own: boolean;
  /** Whether many get these lists at once. No meaning is then fetched before a tap. */
  readonly inCrowd?: boolean;
}

/** Makes a chip that shows its word on the grid. */
export type SelectableChip = (word: ListedWord) => HTMLElement;

/**
 * Lists the found and missed words beside the grid. They are radio buttons, so the arrow keys work.
 */
export function wordLists(
  grid: Grid,
  solution: readonly SolutionWord[],
  playerWords: PlayerWords,
  notes: (selectableChip: SelectableChip) => readonly (Node | false)[] = () => [],
): HTMLElement {
  const viewer = new WordViewer(grid);
  const { found, missedCommon, missedRare } = foundAndMissed(
    grid,
    solution,
    playerWords.words ?? [],
  );
  const first = missedCommon[0] ?? found[0] ?? missedRare[0];
  if (first) viewer.show(first, found.includes(first));
  if (first && !playerWords.inCrowd) void viewer.explain(first);

  function selectableChip(word: ListedWord): HTMLElement {
    const radio = html("input", { type: "radio", name: "word", class: "spoken" });
    radio.checked = word === first;
    // Unlike `change`, this also comes for the word that is chosen already. Arrow keys send it too.
    radio.addEventListener("click", () => {
      viewer.show(word, found.includes(word));
      void viewer.explain(word);
    });
    return html("label", {}, radio, wordChip(word));
  }

  function list(kind: string, title: string, words: readonly ListedWord[]) {
    const heading = html("h2", {}, `${title} `, html("small", {}, String(words.length)));
    const chips = words.length
      ? html(
          "div",
          { class: "chips", role: "radiogroup", "aria-label": title },
          ...words.map(selectableChip),
        )
      : html("p", {}, "Aucun cette fois.");
    const details = html(
      "details",
      { class: `panel ${kind}` },
      html("summary", {}, heading),
      chips,
    );
    details.open = kind !== "rare";
    return details;
  }

  const played = playerWords.words !== null;
  const missed = played ? " manqués" : "";
  const lists = html(
    "div",
    { class: "word-lists" },
    played && list("found", playerWords.own ? "Tes mots" : "Ses mots", found),
    ...notes(selectableChip),
    missedCommon.length > 0 && list("common", `Mots courants${missed}`, missedCommon),
    missedRare.length > 0 && list("rare", `Mots rares${missed}`, missedRare),
  );
  return html("div", { class: "word-review" }, viewer.element, lists);
}
