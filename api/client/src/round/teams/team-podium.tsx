import { podiumSteps } from "../../game/standings";
import { isTeam, type TeamStanding } from "../../game/teams";
import type { Standing } from "../../server/protocol";
import { classes } from "../../ui/hooks";
import { Podium } from "../players/ranked";
import { TeamSign } from "./team-line";

export function TeamPodium({ of }: { of: readonly TeamStanding[] }) {
  return (
    <div class={classes("team-podium", podiumSteps(of).length === 2 && "two-steps")}>
      <Podium of={of} picture={picture} />
    </div>
  );
}

function picture(row: Standing) {
  return isTeam(row) && <TeamSign team={row.team} />;
}
