import { standingLine } from "../players/standing-line";
import type { Player, Standing } from "../server/protocol";
import { screenReaderText } from "../ui/dom";
import { OWN_GHOST } from "./race-standings";

/** A leaderboard line of a race, marked as a ghost's unless it is the player's. */
export function raceLine(
  row: Standing,
  among: readonly Player[],
  isPlayer: boolean,
  own = isPlayer,
) {
  const line = standingLine(row, among, own);
  if (isPlayer) return line;
  line.classList.add("ghost");
  if (row.player_id === OWN_GHOST) line.querySelector(".standing-rank")?.replaceChildren();
  line.querySelector(".name")?.after(screenReaderText("(fantôme)"));
  return line;
}
