// Teams in order, each with its members and what they brought.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { count, plural } from "../../game/french/numbers";
import type { Teammate, TeamStanding } from "../../game/teams";
import { classes } from "../../ui/hooks";
import { useGlide } from "../../ui/motion";
import { Spoken } from "../../ui/parts";
import { Name } from "../players/names";
import { TeamLine } from "./team-line";

export interface TeamListProps {
  readonly of: readonly TeamStanding[];
  /** The reader, who is listed however far down their team they are. */
  readonly me?: { readonly player_id: string; readonly team?: number | null } | null | undefined;
  /** How many entries a team has at first. The last one counts the others, if there are any. */
  readonly most?: number;
  /** Whether nobody can ask for the others, as on a big screen. */
  readonly fixed?: boolean;
  readonly unranked?: boolean;
  /** Wraps a member's name, in a button for instance. */
  readonly member?: ((member: Teammate, name: ComponentChildren) => ComponentChildren) | undefined;
}

export function TeamList({ of, me, most = 10, fixed, unranked = false, member }: TeamListProps) {
  const list = useGlide(of.map(({ player_id }) => player_id));
  const [unfolded, unfold] = useState<number | null>(null);
  const isMe = ({ player_id }: Teammate) => player_id === me?.player_id;
  const shown = of.map(({ team, players, members }) => {
    const named = team === unfolded || players <= most ? Infinity : most - 1;
    return members.filter((each, index) => index < named || isMe(each));
  });
  const among = shown.flat();
  function teammate(each: Teammate) {
    const name = <Name of={each} among={among} />;
    return (
      <li key={each.player_id} class={classes(isMe(each) && "own")}>
        {member ? member(each, name) : name}
        {isMe(each) && <Spoken>(toi)</Spoken>}
        {each.score !== undefined && (
          <b>
            {each.score}
            <Spoken> {plural(each.score, "point")}</Spoken>
          </b>
        )}
      </li>
    );
  }
  function team(row: TeamStanding, index: number) {
    const members = shown[index] ?? [];
    const others = row.players - members.length;
    const more = `+ ${count(others, "autre")}`;
    const canUnfold = !fixed && row.members.length > members.length;
    return (
      <li key={row.team} data-team={row.team}>
        <TeamLine of={row} own={row.team === me?.team} unranked={unranked} />
        <ul class="teammates">
          {members.map(teammate)}
          {others > 0 && (
            <li class="others">
              {canUnfold ? (
                <button type="button" onClick={() => unfold(row.team)}>
                  {more}
                </button>
              ) : (
                more
              )}
            </li>
          )}
        </ul>
      </li>
    );
  }
  return (
    <ol ref={list} class="team-list">
      {of.map(team)}
    </ol>
  );
}
