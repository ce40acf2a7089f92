// The teams in the lobby, where the host draws them and moves players.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { count } from "../../../game/french/numbers";
import { TEAM_RULE } from "../../../game/french/teams";
import { byName } from "../../../game/standings";
import type { Teammate } from "../../../game/teams";
import { isolatedName, Name } from "../../../round/players/names";
import { TeamSign } from "../../../round/teams/team-line";
import { TeamList } from "../../../round/teams/team-list";
import { ActionButton } from "../../../ui/buttons";
import { Confirm, Dialog, DialogButton } from "../../../ui/dialog";
import { Panel } from "../../../ui/parts";
import { useRoom } from "../in-room";
import { playersOf } from "../members";
import { hasTeamTotals, lineup } from "./lineup";

const KEPT_POINTS = "Les points déjà marqués restent à leur équipe.";

export function TeamsPanel() {
  const { room, me, isHost } = useRoom();
  const [moving, move] = useState<Teammate | null>(null);
  if (!room.teams) return null;
  const own = room.members.find(({ player_id }) => player_id === me.player_id);
  const movable = (member: Teammate, name: ComponentChildren) => (
    <button type="button" aria-haspopup="dialog" onClick={() => move(member)}>
      {name}
    </button>
  );
  const absent = byName(playersOf(room).filter(({ team, bot }) => !team && !bot));
  return (
    <Panel
      class="teams-panel"
      title="Équipes"
      note={room.revealing && hasTeamTotals(room) ? "avant cette manche" : undefined}
    >
      {own?.team && (
        <p class="own-team" role="status">
          <TeamSign team={own.team} />
          Tu joues avec les {room.team_names[own.team - 1]}
        </p>
      )}
      <TeamList
        of={lineup(room)}
        me={own}
        unranked={!hasTeamTotals(room)}
        member={isHost ? movable : undefined}
      />
      {isHost && absent.length > 0 && (
        <details class="without-team">
          <summary>{count(absent.length, "absent")} sans équipe</summary>
          <ul class="teammates">
            {absent.map((each) => (
              <li key={each.player_id}>{movable(each, <Name of={each} />)}</li>
            ))}
          </ul>
        </details>
      )}
      <p class="remark">
        {TEAM_RULE} Qui arrive rejoint la plus petite.
        {isHost && " Touche un pseudo pour le changer d’équipe."}
      </p>
      {isHost && (
        <div class="actions pairs">
          <DrawButton label="Équilibrer" at_random={false} />
          <DrawButton label="Tirer au sort" at_random />
        </div>
      )}
      {moving && <MoveDialog player={moving} close={() => move(null)} />}
    </Panel>
  );
}

/** Confirmed first, since it undoes every move that the host has made. */
function DrawButton({ label, at_random }: { label: string; at_random: boolean }) {
  const { room, ask } = useRoom();
  return (
    <DialogButton class="button small" label={label}>
      <Confirm
        title="Refaire les équipes ?"
        confirmLabel={label}
        act={() => ask("room.draw_teams", { at_random })}
      >
        <p>
          Les joueurs présents seront répartis{" "}
          {at_random ? "au hasard" : "selon leur cote dans l’arène, en équipes de même force"}.{" "}
          {hasTeamTotals(room) && KEPT_POINTS}
        </p>
      </Confirm>
    </DialogButton>
  );
}

function MoveDialog({ player, close }: { player: Teammate; close: () => void }) {
  const { room, ask } = useRoom();
  const { player_id } = player;
  const current = room.members.find((each) => each.player_id === player_id)?.team;
  async function assign(team: number) {
    const reply = await ask("room.assign", { player_id, team });
    if (reply.ok) close();
    return reply;
  }
  return (
    <Dialog title={`Quelle équipe pour ${isolatedName(player)} ?`} onClose={close}>
      <div class="team-choices">
        {room.team_names.map((name, index) => (
          <ActionButton
            key={name}
            aria-current={index + 1 === current}
            act={() => assign(index + 1)}
          >
            <TeamSign team={index + 1} />
            {name}
          </ActionButton>
        ))}
      </div>
      {hasTeamTotals(room) && <p>{KEPT_POINTS}</p>}
    </Dialog>
  );
}
