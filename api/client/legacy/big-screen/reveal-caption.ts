import { count } from "../french/numbers";
import type { RevealedWord, RevealStep } from "../game/reveal";
import { avatar, name } from "../players/avatar-and-name";
import type { Player } from "../server/protocol";
import { html } from "../ui/dom";
import { wordChip } from "../ui/word-chip";

const MAX_NAMED_FINDERS = 4;
/** The width that a chip's points and margins add to its word, in letters. */
const CHIP_LETTERS = 4;

export function revealedChip({ display, points, cancelled }: RevealedWord, scored: boolean) {
  return wordChip({ key: display, spellings: [display], points, cancelled: scored && cancelled });
}

/**
 * The caption of a reveal step: first the word alone, then, once `scored`, its finders and points.
 */
export function revealCaption(
  step: RevealStep,
  scored: boolean,
  among: readonly Player[],
): HTMLElement[] {
  const [word] = step;
  return word && step.length === 1 ? wordCaption(word, scored, among) : batchCaption(step, scored);
}

function wordCaption(word: RevealedWord, scored: boolean, among: readonly Player[]): HTMLElement[] {
  const { display, letters, points, cancelled, finders } = word;
  const title = html("h2", {}, html(scored && cancelled ? "s" : "span", {}, display));
  title.style.setProperty("--letters", String(letters));
  if (!scored) return [title, html("p", { class: "word-outcome" }, "Qui l’a trouvé ?")];

  const named = finders.slice(
    0,
    finders.length > MAX_NAMED_FINDERS ? MAX_NAMED_FINDERS - 1 : undefined,
  );
  const others = finders.length - named.length;
  return [
    title,
    html("p", { class: "word-outcome" }, cancelled ? "Barré !" : `+ ${count(points, "point")}`),
    html(
      "ul",
      { class: "finders" },
      ...named.map((finder) => html("li", {}, avatar(finder), name(finder, among))),
      others > 0 && html("li", {}, `et ${count(others, "autre")}`),
    ),
  ];
}

function batchCaption(words: RevealStep, scored: boolean): HTMLElement[] {
  const chips = words.map((word) => revealedChip(word, scored));
  const cloud = html("p", { class: "chips word-batch" }, ...chips);
  const length = words.reduce((sum, { letters }) => sum + letters + CHIP_LETTERS, 0);
  cloud.style.setProperty("--crowding", String(Math.sqrt(length)));
  return [html("h2", { class: "batch-title" }, `${count(words.length, "mot")} en rafale`), cloud];
}
