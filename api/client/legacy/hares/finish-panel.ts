import { plural } from "../french/numbers";
import { avatar } from "../players/avatar-and-name";
import { shortcutChip } from "../results/shortcut-chip";
import type { Hare, HareWords, Result } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { hareFace } from "./face";
import { hareBadge } from "./hare-line";
import { haresAround } from "./rivals";
import { hareVerdict, wordsToCatchUp } from "./verdict";

/** Any more words are counted, since a long list would encourage nobody. */
const MAX_WORDS = 6;

/** Where a player finished among the hares, and the words that would have caught the next one. */
export function finishPanel(
  hares: readonly Hare[],
  hareWords: readonly HareWords[],
  me: Result,
): HTMLElement {
  const { sentence, toCatch } = hareVerdict(hares, me.score);
  const runners = [...haresAround(hares, me.score), me].sort((a, b) => a.score - b.score);
  const theirs = hareWords.find(({ name }) => name === toCatch?.name)?.words ?? [];
  const words = wordsToCatchUp(theirs, me.words, toCatch?.gap ?? 0);
  const more = words.length - MAX_WORDS;
  return html(
    "section",
    { class: "panel hare-finish", "aria-label": "Face aux lièvres" },
    html("ol", {}, ...runners.map(runner)),
    html("p", {}, sentence),
    words.length > 0 &&
      html(
        "p",
        { class: "chips" },
        html("span", {}, more > 0 ? "Pour combler l’écart :" : "Il suffisait de :"),
        ...words.slice(0, MAX_WORDS).map(shortcutChip),
        more > 0 && html("span", {}, `et ${more} ${plural(more, "autre")}`),
      ),
  );
}

function runner(who: Hare | Result): HTMLElement {
  const score = html("b", {}, String(who.score), screenReaderText(plural(who.score, "point")));
  return "curve" in who
    ? html("li", {}, hareFace(who.name), score, html("span", {}, who.name), hareBadge())
    : html("li", { class: "you" }, avatar(who), score, html("span", {}, "Toi"));
}
