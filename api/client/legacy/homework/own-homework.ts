import { shortDateAndTime } from "../french/dates";
import { count } from "../french/numbers";
import { readOwnHomework } from "../server/challenges";
import type { OwnChallenge } from "../server/protocol";
import { html } from "../ui/dom";
import { historyRow } from "../ui/history-row";
import { loadMoreButton } from "../ui/load-more";
import { panel } from "../ui/panel";
import { homeworkPage } from "../ui/urls";

/** All the homework that the player has set, if there is any. */
export async function ownHomeworkPanel(): Promise<HTMLElement | null> {
  const own = await readOwnHomework();
  if (!own.ok || own.challenges.length === 0) return null;
  const list = html("ol", { class: "history-list" });
  const more = loadMoreButton(own, ({ challenges }) => list.append(...challenges.map(row)));
  return panel("", "Mes devoirs", list, more);
}

function row({ code, name, ends_at, asked_count, players }: OwnChallenge): HTMLElement {
  return historyRow(
    homeworkPage(code),
    [name ?? `Liste de ${count(asked_count, "mot")}`, `Jusqu’au ${shortDateAndTime(ends_at)}`],
    [count(players, "joueur"), code],
  );
}
