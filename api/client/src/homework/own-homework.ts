import { shortDateAndTime } from "../french/dates";
import { count } from "../french/numbers";
import { readOwnChallenges } from "../server/challenges";
import { html } from "../ui/dom";
import { historyRow } from "../ui/history-row";
import { panel } from "../ui/panel";
import { homeworkPage } from "../ui/urls";

/** The latest shared grids that the player built around a list, if there are any. */
export async function ownHomeworkPanel(): Promise<HTMLElement | null> {
  const own = await readOwnChallenges();
  const rows = (own.ok ? own.challenges : [])
    .filter(({ is_creator, asked_count }) => is_creator && asked_count > 0)
    .map(({ code, ends_at, asked_count, players }) =>
      historyRow(
        homeworkPage(code),
        [`Liste de ${count(asked_count, "mot")}`, `Jusqu’au ${shortDateAndTime(ends_at)}`],
        [count(players, "joueur"), code],
      ),
    );
  return rows.length
    ? panel("", "Mes devoirs", html("ol", { class: "history-list" }, ...rows))
    : null;
}
