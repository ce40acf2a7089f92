import { count } from "../french/numbers";
import { button, html } from "../ui/dom";

/** Names the words of a list that a grid had no room for, and offers another. Null if none. */
export function leftOverPanel(words: readonly string[], label: string, act: () => void) {
  if (words.length === 0) return null;
  return html(
    "section",
    { class: "panel left-over" },
    html(
      "p",
      {},
      html("b", {}, `Pas de place pour ${count(words.length, "mot")} : `),
      words.join(", "),
      ".",
    ),
    button({ class: "button" }, act, label),
  );
}
