import { count } from "../french/numbers";
import { podiumSteps } from "../game/podium";
import { avatar, name } from "../players/avatar-and-name";
import { cardLink } from "../players/card-link";
import type { Standing } from "../server/protocol";
import { html } from "../ui/dom";

/** The names that a step has room for. A step that stands alone is wider, and holds twice as many. */
const NAMES_A_STEP = 6;

export function podium(results: readonly Standing[]): HTMLElement | null {
  const steps = podiumSteps(results);
  const maxNames = steps.length === 1 ? 2 * NAMES_A_STEP : NAMES_A_STEP;
  const items = steps.map((players) => step(players, results, maxNames));
  return items.length ? html("ol", { class: "podium", "aria-label": "Podium" }, ...items) : null;
}

function step(players: readonly Standing[], among: readonly Standing[], maxNames: number) {
  const { rank = 0, score = 0 } = players[0] ?? {};
  const names = players
    .slice(0, maxNames)
    .map((player) => html("p", {}, avatar(player), cardLink(player, name(player, among))));
  return html(
    "li",
    { "data-rank": rank, class: players.length > 1 ? "tied" : "" },
    html(
      "div",
      { class: "podium-names" },
      ...names,
      players.length > maxNames && html("p", {}, "et d’autres"),
    ),
    html("span", { class: "podium-step" }, html("b", {}, String(rank)), " ", count(score, "point")),
  );
}
