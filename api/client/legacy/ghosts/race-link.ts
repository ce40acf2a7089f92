import type { SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { racePage } from "../ui/urls";

/** A link to the ghost race against an arena round, or against a day that is over. */
export function raceLink(source: string): HTMLElement {
  const attributes = { class: "button small", href: racePage(source) };
  return html("a", attributes, icon("ghost"), "Course fantôme");
}

/** The link to race a settled round, or null if it can't be raced. */
export function raceLinkOf(round: SettledRound): HTMLElement | null {
  const { round_id, mode, day, solution_open, results } = round;
  if (mode === "arena") return results[0]?.score ? raceLink(round_id) : null;
  return day !== null && solution_open ? raceLink(day) : null;
}
