import { count } from "../french/numbers";
import type { Call, CalledWord } from "../game/reveal";
import { avatar, name } from "../players/avatar-and-name";
import type { Player } from "../server/protocol";
import { html } from "../ui/dom";
import { wordChip } from "../ui/word-chip";

const NAMED_FINDERS = 4;
/** What a chip's points and margins add to its word's width. */
const CHIP_LETTERS = 4;

export function calledChip({ display, points, cancelled }: CalledWord, judged: boolean) {
  return wordChip({ key: display, spellings: [display], points, cancelled: judged && cancelled });
}

/** What the screen says of a call: first the word alone, then who had it and what it is worth. */
export function callout(call: Call, judged: boolean, among: readonly Player[]): HTMLElement[] {
  const [word] = call;
  return word && call.length === 1 ? single(word, judged, among) : volley(call, judged);
}

function single(word: CalledWord, judged: boolean, among: readonly Player[]): HTMLElement[] {
  const { display, letters, points, cancelled, finders } = word;
  const title = html("h2", {}, html(judged && cancelled ? "s" : "span", {}, display));
  title.style.setProperty("--letters", String(letters));
  if (!judged) return [title, html("p", { class: "fate" }, "Qui l’a trouvé ?")];

  const named = finders.slice(0, finders.length > NAMED_FINDERS ? NAMED_FINDERS - 1 : undefined);
  const others = finders.length - named.length;
  return [
    title,
    html("p", { class: "fate" }, cancelled ? "Barré !" : `+ ${count(points, "point")}`),
    html(
      "ul",
      { class: "finders" },
      ...named.map((finder) => html("li", {}, avatar(finder), name(finder, among))),
      others > 0 && html("li", {}, `et ${count(others, "autre")}`),
    ),
  ];
}

function volley(words: Call, judged: boolean): HTMLElement[] {
  const chips = words.map((word) => calledChip(word, judged));
  const cloud = html("p", { class: "chips volley" }, ...chips);
  const length = words.reduce((sum, { letters }) => sum + letters + CHIP_LETTERS, 0);
  cloud.style.setProperty("--crowding", String(Math.sqrt(length)));
  return [html("h2", { class: "volley-title" }, `${count(words.length, "mot")} en rafale`), cloud];
}
