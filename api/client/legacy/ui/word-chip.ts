import { plural } from "../french/numbers";
import type { OwnWord } from "../server/protocol";
import { html, screenReaderText } from "./dom";

/** A word with all its spellings, and what it is worth. */
export function wordChip(
  word: Omit<OwnWord, "display"> & { readonly cancelled?: boolean },
): HTMLElement {
  const [usual = word.key, ...others] = word.spellings;
  const variants = html("small", {}, ...others.map((spelling) => `, ${spelling}`));
  return html(
    "span",
    { class: "chip", "data-key": word.key },
    html(word.cancelled ? "s" : "span", {}, usual, variants),
    " ",
    html("b", {}, String(word.points)),
    screenReaderText(` ${plural(word.points, "point")}${word.cancelled ? ", barré" : ""}`),
  );
}
