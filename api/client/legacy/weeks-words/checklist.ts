import type { PlayExtension } from "../play/extension";
import type { OwnWord, Round } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { icon } from "../ui/icons";

/** A blank for each of the week's words, which the word fills once it is found. None without a list. */
export function weeksWordsChecklist({ asked_count }: Round): PlayExtension[] {
  if (asked_count === 0) return [];
  const blanks = Array.from({ length: asked_count }, () =>
    html("li", { class: "chip blank", "aria-label": "À trouver" }, "…"),
  );
  const progress = html("small", { role: "status" }, `0 sur ${asked_count}`);
  const ticked = new Set<string>();

  function tick({ key, display }: OwnWord): void {
    if (ticked.has(key)) return;
    const chip = html(
      "li",
      { class: "chip ticked" },
      icon("check"),
      screenReaderText("trouvé : "),
      display,
    );
    blanks[ticked.size]?.replaceWith(chip);
    ticked.add(key);
    progress.textContent =
      ticked.size === asked_count ? "tous trouvés !" : `${ticked.size} sur ${asked_count}`;
  }

  return [
    {
      panel: html(
        "section",
        { class: "panel checklist" },
        html("h2", {}, "Mots de la semaine ", progress),
        html("ul", { class: "chips" }, ...blanks),
      ),
      // The list is secret, so only the server can say that a word is on it.
      onWordsFound: (words) => words.filter((word) => "asked" in word && word.asked).forEach(tick),
      applySnapshot: ({ words, asked_found }) =>
        words.filter(({ key }) => asked_found.includes(key)).forEach(tick),
    },
  ];
}
