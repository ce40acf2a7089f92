import { isTeam, type TeamStanding } from "../../game/teams";
import type { Standing } from "../../server/protocol";
import { Podium } from "../players/ranked";
import { TeamSign } from "./team-line";

export function TeamPodium({ of }: { of: readonly TeamStanding[] }) {
  return <Podium of={of} picture={picture} />;
}

function picture(row: Standing) {
  return isTeam(row) && <TeamSign team={row.team} />;
}
