// The words that a grid was built around: while it is played, and in its results.
import { count } from "../french/numbers";
import { fold } from "../game/fold";
import { mainSense } from "../meanings/meaning";
import { wordButton } from "../meanings/word-button";
import type { PlayExtension } from "../play/extension";
import type { Round } from "../server/protocol";
import type { SettledRound } from "../server/rounds";
import { lookUp } from "../server/words";
import { button, html, screenReaderText } from "../ui/dom";
import { icon } from "../ui/icons";
import { panel } from "../ui/panel";

/**
 * Ticks the words off as they are found. Until then, a word of the study list is a riddle: its
 * first letter, its length and its meaning. `aside` is shown above them.
 */
export function askedWordsPanel(round: Round, aside: HTMLElement): PlayExtension {
  const left = new Set(round.asked_words);
  const title = html("h2");
  const clue = html("p", { class: "clue", role: "status" });
  const items = new Map(
    round.asked_words.map((key) => [
      key,
      html("li", {}, round.revision ? riddle(key) : tag(round, key)),
    ]),
  );
  const rest = leftOver(round).length;
  if (rest)
    clue.textContent = `Il reste ${count(rest, "mot")} de ta liste pour la grille suivante.`;
  let guessing: string | undefined;

  function riddle(key: string): HTMLElement {
    const label = `${key.charAt(0)}, ${count(key.length, "lettre")}`;
    const blanks = key.charAt(0) + "·".repeat(key.length - 1);
    return button({ class: "chip riddle", "aria-label": label }, () => void guess(key), blanks);
  }

  async function guess(key: string | undefined): Promise<void> {
    guessing = key;
    for (const [each, item] of items)
      item.querySelector(".riddle")?.setAttribute("aria-pressed", String(each === key));
    const told = key ? await mainSense(key) : null;
    if (key !== guessing) return;
    const about = [count(key?.length ?? 0, "lettre"), told?.reading.form].filter(Boolean);
    const done = "Bravo, ils sont tous à toi ! Continue, la grille en cache bien d’autres.";
    clue.replaceChildren(
      ...(key ? [html("b", {}, `${about.join(", ")}. `), told?.sense ?? ""] : [done]),
    );
  }

  const list = html("ul", { class: "chips" }, ...items.values());
  return {
    panel: html("section", { class: "panel asked" }, title, aside, html("div", {}, list, clue)),
    onWordsFound(words) {
      for (const { key } of words)
        if (left.delete(key)) items.get(key)?.replaceChildren(tag(round, key, true));
      const progress = `${items.size - left.size}/${items.size}`;
      title.textContent = left.size ? `À trouver ${progress}` : "Tous trouvés !";
      const [next] = left;
      if (!next || (round.revision && !left.has(guessing ?? ""))) void guess(next);
    },
  };
}

/** How many of the words were found, and each of them with its meaning a tap away. */
export function askedWordsSummary(round: SettledRound) {
  const { asked_words, revision, me } = round;
  const found = new Set(me?.words.map(({ key }) => key));
  const done = asked_words.filter((key) => found.has(key)).length;
  const all = done === asked_words.length;
  const chips = html(
    "p",
    { class: "chips" },
    ...asked_words.map((key) => tag(round, key, found.has(key))),
  );
  const next = all ? "Ils quittent ta liste." : "Ceux qui t’ont échappé restent dans ta liste.";
  return {
    headline: all ? "Sans faute !" : `${done} sur ${asked_words.length} dans ta liste`,
    recap: panel(
      "asked",
      revision ? "Ta révision" : "Ta liste",
      chips,
      revision && html("p", { class: "remark" }, next),
    ),
  };
}

/** The words of the player's list that the grid had no room for. */
export function leftOver({ listed, asked_words }: Round): string[] {
  return listed.filter((spelling) => !asked_words.includes(fold(spelling)));
}

/** A word in full. Where a round holds its key alone, its accents come a moment later. */
function tag({ listed }: Round, key: string, found = false): HTMLElement {
  const given = listed.find((spelling) => fold(spelling) === key);
  const word = { key, display: given ?? key.toLowerCase() };
  const text = html("span", {}, word.display);
  if (!given)
    void lookUp(key).then((told) => {
      if (told.ok) text.textContent = word.display = told.spellings[0] ?? word.display;
    });
  const tick = found ? [icon("check"), screenReaderText("trouvé : ")] : [];
  const chip = html("span", { class: found ? "chip ticked" : "chip" }, ...tick, text);
  return wordButton(word, chip);
}
