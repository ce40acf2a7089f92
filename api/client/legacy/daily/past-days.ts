import { dayAndMonth } from "../french/dates";
import { count, ordinal } from "../french/numbers";
import { readPastDays } from "../server/progress";
import type { Day } from "../server/protocol";
import { html } from "../ui/dom";
import { historyRow } from "../ui/history-row";
import { loadMoreButton } from "../ui/load-more";
import { foldingPanel } from "../ui/panel";

/** Lists the past challenges, each with a link. The list loads when the panel is first opened. */
export function pastDays(): HTMLElement {
  const body = html("div");
  const details = foldingPanel("past-days", "Défis passés", "", body);
  details.open = false;
  details.addEventListener("toggle", () => {
    if (details.open && !body.querySelector("ol")) void fill(body);
  });
  return details;
}

async function fill(body: HTMLElement): Promise<void> {
  const say = (text: string) => body.replaceChildren(html("p", { class: "remark" }, text));
  say("Un instant…");
  const first = await readPastDays();
  if (!first.ok) say(first.error.message);
  else if (first.days.length === 0) say("Aucun pour l’instant : le premier sera là demain.");
  else {
    const list = html("ol", { class: "history-list" });
    body.replaceChildren(
      list,
      loadMoreButton(first, ({ days }) => list.append(...days.map(row))),
    );
  }
}

function row({ day, players, attempt }: Day): HTMLElement {
  const how = attempt?.rank
    ? ([count(attempt.score ?? 0, "point"), ordinal(attempt.rank)] as const)
    : (["", "Pas joué"] as const);
  return historyRow(`/defi/${day}`, [dayAndMonth(day), count(players, "joueur")], how);
}
