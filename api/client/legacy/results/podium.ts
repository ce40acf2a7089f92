import { count } from "../french/numbers";
import { podiumSteps } from "../game/podium";
import { avatar, name } from "../players/avatar-and-name";
import { cardLink } from "../players/card-link";
import type { Standing } from "../server/protocol";
import { html } from "../ui/dom";

/** The names that a step has room for. A step that stands alone is wider, and holds twice as many. */
const NAMES_A_STEP = 6;

/** Only a public podium leads to its players' cards: a room's names are its own. */
export function podium(results: readonly Standing[], isPublic = false): HTMLElement | null {
  const steps = podiumSteps(results);
  const maxNames = steps.length === 1 ? 2 * NAMES_A_STEP : NAMES_A_STEP;
  const named = (player: Standing) =>
    isPublic ? cardLink(player, name(player, results)) : name(player, results);
  const items = steps.map((players) => step(players, named, maxNames));
  return items.length ? html("ol", { class: "podium", "aria-label": "Podium" }, ...items) : null;
}

function step(players: readonly Standing[], named: (player: Standing) => Node, maxNames: number) {
  const { rank = 0, score = 0 } = players[0] ?? {};
  const names = players
    .slice(0, maxNames)
    .map((player) => html("p", {}, avatar(player), named(player)));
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
