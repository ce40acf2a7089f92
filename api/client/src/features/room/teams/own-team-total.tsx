import { count } from "../../../game/french/numbers";
import { teamOrdinal } from "../../../game/french/teams";
import { TeamSign } from "../../../round/teams/team-line";
import { useRoom } from "../in-room";

/** Where the player's team stands in the match. */
export function OwnTeamTotal() {
  const { room, me } = useRoom();
  const own = room.team_standings.find(({ team }) => "team" in me && team === me.team);
  return (
    !!own?.total && (
      <p class="own-team">
        <TeamSign team={own.team} />
        {`Ton équipe : ${teamOrdinal(own.rank)} · ${count(own.total, "point")}`}
      </p>
    )
  );
}
