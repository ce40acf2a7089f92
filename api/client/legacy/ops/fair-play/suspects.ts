import type { Suspect } from "../../server/protocol";
import { html } from "../../ui/dom";
import { banOrUnbanButton, disqualifyOrUndoButton, resetNicknameButton } from "../action-buttons";
import { badge, playerCard, replayButton, roundLink } from "../components/labels";
import { meter } from "../components/meter";
import { table } from "../components/table";
import { capitalise, count, formatNumber, percent } from "../format";

export const ORDERS = {
  pace: "Pace",
  solution_share: "Share of solution",
  rare_share: "Rare words",
};

const MAX_ROWS = 50;
/** A word every second fills the bar. */
const FULL_PACE = 60;

export function suspects(players: readonly Suspect[]): HTMLElement {
  return table(players.slice(0, MAX_ROWS), {
    key: ({ player_id, round_id }) => `${player_id} ${round_id}`,
    empty: "Nobody has scored here.",
    columns: [
      {
        title: "Player",
        cell: (player) =>
          playerCard(
            player,
            player.disqualified && badge("disqualified"),
            player.banned && badge("banned"),
          ),
      },
      { title: "Words a minute", cell: ({ pace }) => [formatNumber(pace), meter(pace, FULL_PACE)] },
      { title: "Of the solution", cell: ({ solution_share }) => share(solution_share) },
      { title: "Rare words", cell: ({ rare_share }) => share(rare_share) },
      { title: "In round", kind: "wide", cell: round },
      { title: "Actions", kind: "controls", cell: actionButtons },
    ],
  });
}

function share(value: number): (Node | string)[] {
  return [percent(value), meter(value, 1)];
}

function round({ round_id, mode, words, score }: Suspect): Node[] {
  const facts = [capitalise(mode), count(words, "word"), count(score, "point")];
  return [roundLink(round_id), html("small", {}, facts.join(" · "))];
}

function actionButtons(player: Suspect): HTMLElement {
  return html(
    "div",
    { class: "buttons" },
    replayButton(player.round_id, player.player_id),
    disqualifyOrUndoButton(player.round_id, player, player.disqualified),
    resetNicknameButton(player),
    banOrUnbanButton(player, player.banned),
  );
}
