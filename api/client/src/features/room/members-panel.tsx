import { useState } from "preact/hooks";

import { byName } from "../../game/standings";
import { isolatedName } from "../../round/players/names";
import { NicknameDialog } from "../../round/players/nickname";
import { isCrowd, useShortlist } from "../../round/players/shortlist";
import type { Player } from "../../server/protocol";
import { ActionButton } from "../../ui/buttons";
import { Confirm, DialogButton } from "../../ui/dialog";
import { classes } from "../../ui/hooks";
import { Icon, type IconName } from "../../ui/icons";
import { useIsGathering } from "./club/next-start";
import { hosts, useRoom } from "./in-room";
import { hereFirst, MembersTitle, playersOf, Roster, standingsThen, without } from "./members";

/** Lists the members and their totals. The host can also rename, remove and readmit them here. */
export function MembersPanel({ alwaysManaging = false }) {
  const { room, me, isHost, ask } = useRoom();
  const { members, removed, standings } = room;
  const [managing, setManaging] = useState(alwaysManaging);
  const scored = !useIsGathering() && standings.length > 0;
  const canManage = isHost && (managing || scored || members.length + removed.length > 1);
  // Those who have left can still be renamed or removed, since the standings show their names.
  const gone = without(standings, [...members, ...removed]).map(
    ({ player_id, nickname, bot }): Player => ({ player_id, nickname, bot }),
  );
  const tools = (player: Player, lineId: string) =>
    player.player_id !== room.creator_id && <Tools of={player} lineId={lineId} />;
  const readmit = ({ player_id }: Player, lineId: string) => (
    <ActionButton
      class="member-tool"
      aria-describedby={lineId}
      act={() => ask("room.readmit", { player_id })}
    >
      Réadmettre
    </ActionButton>
  );
  const players = playersOf(room);
  const inOrder = hereFirst(managing ? byName(players) : players, room, me.player_id);
  const listed = managing
    ? [...inOrder, ...byName(gone)]
    : scored
      ? standingsThen(inOrder, room)
      : inOrder;
  const { shown, search, more } = useShortlist(listed, me.player_id);
  const kind = managing ? "managing" : !scored && members.length > 8 && "compact";
  return (
    <section class={classes("panel members", kind, isCrowd(listed) && scored && "crowd")}>
      <header>
        <MembersTitle totals={scored && !managing} />
        {canManage && !alwaysManaging && (
          <button type="button" class="text-button" onClick={() => setManaging(!managing)}>
            {managing ? "Terminé" : "Gérer"}
          </button>
        )}
      </header>
      {search}
      <Roster of={shown} {...(managing && { tools })} />
      {more}
      {members.length === 1 && <p class="remark">Tes invités apparaîtront ici.</p>}
      {isHost && removed.length > 0 && (
        <div class="removed">
          <h2>Hors du salon</h2>
          <Roster of={byName(removed)} tools={readmit} />
        </div>
      )}
    </section>
  );
}

function Tools({ of: player, lineId }: { of: Player; lineId: string }) {
  const { room, me, isCreator, ask } = useRoom();
  const { player_id, nickname } = player;
  const isCoHost = hosts(room, player);
  const outranks = isCreator || !isCoHost;
  const isSeated = room.members.some((member) => member.player_id === player_id);
  const hasCrown = isCreator ? isCoHost || (room.club && isSeated) : player_id === me.player_id;
  const tool = (title: string, shape: IconName) => ({
    class: "member-tool",
    title,
    "aria-label": title,
    "aria-describedby": lineId,
    label: <Icon name={shape} />,
  });
  return (
    <>
      {hasCrown && (
        <DialogButton {...tool(isCoHost ? "Retirer des co-hôtes" : "Nommer co-hôte", "crown")}>
          <Confirm
            title={`${isolatedName(player)} ${isCoHost ? "n’est plus" : "devient"} co-hôte ?`}
            confirmLabel="Confirmer"
            act={() => ask("room.promote", { player_id, host: !isCoHost })}
          >
            <p>
              Un co-hôte joue, et peut aussi régler le salon, programmer et lancer les matchs,
              renommer un membre ou le faire sortir.
            </p>
          </Confirm>
        </DialogButton>
      )}
      {outranks && (
        <DialogButton {...tool("Renommer", "pencil")}>
          <NicknameDialog
            title="Son pseudo dans ce salon"
            current={nickname}
            save={(typed) => ask("room.rename", { player_id, nickname: typed })}
          />
        </DialogButton>
      )}
      {/* Confirmed first, because the next row slides under the finger, where a second tap would hit it. */}
      {outranks && (
        <DialogButton {...tool("Faire sortir", "cross")} class="member-tool destructive">
          <Confirm
            title={`Faire sortir ${nickname} ?`}
            confirmLabel="Faire sortir"
            destructive
            act={() => ask("room.remove", { player_id })}
          >
            <p>
              Ses points ne compteront ni dans la manche ni dans le match en cours, sauf si tu
              touches « Réadmettre » avant leur fin.
            </p>
          </Confirm>
        </DialogButton>
      )}
    </>
  );
}
