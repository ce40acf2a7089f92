import { standingLine } from "../players/standing-line";
import type { Player, Standing } from "../server/protocol";
import { spoken } from "../ui/dom";

/** A line of a race, where all but one are ghosts. */
export function runnerLine(row: Standing, among: readonly Player[], alive: boolean, own = alive) {
  const line = standingLine(row, among, own);
  if (alive) return line;
  line.classList.add("ghost");
  line.querySelector(".name")?.after(spoken("(fantôme)"));
  return line;
}
