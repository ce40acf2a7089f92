import type { SettledRound } from "../server/protocol";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { racePage } from "../ui/urls";

/** The way to the ghosts of an arena round, or of a day that is over. */
export function raceLink(source: string): HTMLElement {
  const attributes = { class: "button small", href: racePage(source) };
  return html("a", attributes, icon("ghost"), "Course fantôme");
}

/** The same for a settled round, if it leaves ghosts. */
export function raceLinkOf(round: SettledRound): HTMLElement | null {
  const { round_id, mode, day, solution_open, results } = round;
  if (mode === "arena") return results[0]?.score ? raceLink(round_id) : null;
  return day !== null && solution_open ? raceLink(day) : null;
}
