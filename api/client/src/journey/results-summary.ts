import { count } from "../french/numbers";
import { ALL_STARS, starsFor } from "../game/journey";
import { type Conclude, plainly } from "../results/results-screen";
import { type Level, readJourney } from "../server/progress";
import { html } from "../ui/dom";
import { type Act, action } from "../ui/request-button";
import { playPage } from "../ui/urls";
import { stars } from "./stars";
import { toMap } from "./start-screen";
import { nextStar } from "./targets";

const HEADLINES = ["Pas d’étoile cette fois", "Une étoile !", "Deux étoiles !", "Trois étoiles !"];

/** The stars won, and the ways on. With `retry`, the level starts again without its briefing. */
export function concludeLevel(retry?: Act): Conclude {
  return async (round) => {
    const journey = await readJourney();
    if (!journey.ok) return journey;
    const [level, next] = journey.levels.slice((round.level ?? 1) - 1);
    if (!level || !round.me) return plainly(round);

    const { score } = round.me;
    const won = starsFor(score, level.targets);
    const onward =
      !!next?.unlocked &&
      html("a", { class: "button primary", href: `/parcours/${next.level}` }, "Niveau suivant");
    const kind = onward ? "button" : "button primary";
    const again = retry
      ? action(kind, retry, "Rejouer")
      : html("a", { class: kind, href: playPage(round) }, "Rejouer");
    const parts = [
      html("div", { class: "trophy" }, stars(won)),
      html("p", { class: "aside-note" }, remark(level, score, !next)),
      html("div", { class: "actions" }, again, onward),
      toMap(),
    ];
    return { ok: true, headline: HEADLINES[won] ?? "", parts };
  };
}

function remark({ targets, best, stars: held }: Level, score: number, last: boolean): string {
  if (last && held > 0) return "Tu es au bout du parcours. Chapeau !";
  const record = `Ton record : ${count(best ?? score, "point")}.`;
  return starsFor(score, targets) === ALL_STARS ? record : `${nextStar(score, targets)}. ${record}`;
}
