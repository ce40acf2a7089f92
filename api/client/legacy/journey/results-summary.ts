import { count } from "../french/numbers";
import { nextStarSentence } from "../french/stars";
import { ALL_STARS, starsFor } from "../game/journey";
import { defaultSummary, type Summarize } from "../results/results-screen";
import { readJourney } from "../server/progress";
import type { Level } from "../server/protocol";
import { html } from "../ui/dom";
import { requestButton, type SendRequest } from "../ui/request-button";
import { playPage } from "../ui/urls";
import { stars } from "./stars";
import { mapLink } from "./start-screen";

const HEADLINES = ["Pas d’étoile cette fois", "Une étoile !", "Deux étoiles !", "Trois étoiles !"];
const KEPT = ["Tu gardes ton étoile", "Tu gardes tes deux étoiles", "Tu gardes tes trois étoiles"];

/**
 * Adds the stars won and the next steps to a level's results. `retry` restarts the level at once.
 */
export function summarizeLevel(retry?: SendRequest): Summarize {
  return async (round) => {
    const journey = await readJourney();
    if (!journey.ok) return journey;
    const [level, next] = journey.levels.slice((round.level ?? 1) - 1);
    if (!level || !round.me) return defaultSummary(round);

    const { score } = round.me;
    const won = starsFor(score, level.targets);
    const nextLevelLink =
      !!next?.unlocked &&
      html("a", { class: "button primary", href: `/parcours/${next.level}` }, "Niveau suivant");
    const kind = nextLevelLink ? "button" : "button primary";
    const again = retry
      ? requestButton(kind, retry, "Rejouer")
      : html("a", { class: kind, href: playPage(round) }, "Rejouer");
    const parts = [
      html("div", { class: "trophy" }, stars(Math.max(won, level.stars))),
      html("p", { class: "aside-note" }, remark(level, score, !next)),
      html("div", { class: "actions" }, again, nextLevelLink),
      mapLink(),
    ];
    return {
      ok: true,
      headline: (won < level.stars ? KEPT[level.stars - 1] : HEADLINES[won]) ?? "",
      parts,
    };
  };
}

function remark({ targets, best, stars: held }: Level, score: number, last: boolean): string {
  if (last && held > 0) return "Tu es au bout du parcours. Chapeau !";
  const record = `Ton record : ${count(best ?? score, "point")}.`;
  return held === ALL_STARS ? record : `${nextStarSentence(score, best ?? 0, targets)}. ${record}`;
}
