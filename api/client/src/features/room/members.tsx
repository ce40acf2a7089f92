// Who is in a room, with their totals. The server ranks them.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

import { count } from "../../game/french/numbers";
import { sortedBy } from "../../game/sorted";
import { ClimbMark } from "../../round/match/standings";
import { Avatar, Name, StandingLine } from "../../round/players/names";
import type { MatchPlace, Member, Player, Room } from "../../server/protocol";
import { classes } from "../../ui/hooks";
import { Icon, type IconName } from "../../ui/icons";
import { Spoken } from "../../ui/parts";
import { useRoom } from "./in-room";

/** The members, less a host who does not play. */
export function playersOf({ members, creator_id, host_plays }: Room): Member[] {
  return members.filter(({ player_id }) => host_plays || player_id !== creator_id);
}

/** Those of them who take part now. A club's members keep their seats while they are away. */
export function attending(room: Room): Member[] {
  return playersOf(room).filter(({ present }) => present || !room.club);
}

export function without<P extends Player>(players: readonly P[], others: readonly Player[]): P[] {
  const ids = new Set(others.map(({ player_id }) => player_id));
  return players.filter(({ player_id }) => !ids.has(player_id));
}

/** The match's standings, which keep those who left, then the `players` who are not in them. */
export function standingsThen(players: readonly Member[], room: Room): (MatchPlace | Member)[] {
  return [...room.standings, ...without(players, room.standings)];
}

/** A club's order: the reader, those who are here, then the others. Elsewhere, nobody moves. */
export function hereFirst(players: Member[], { club }: Room, ownId: string): Member[] {
  const order = ({ player_id, present }: Member) => (player_id === ownId ? 0 : present ? 1 : 2);
  return club ? sortedBy(players, order) : players;
}

/** « Au salon 12 joueurs », or « Totaux 12 joueurs, 9 en ligne » */
export function MembersTitle({ totals }: { totals: boolean }) {
  const { room } = useRoom();
  const players = playersOf(room);
  const present = players.filter((player) => player.present).length;
  return (
    <h2>
      {!totals ? "Au salon" : room.revealing ? "Totaux avant cette manche" : "Totaux"}{" "}
      <small>
        {count(players.length, room.club ? "membre" : "joueur")}
        {present < players.length && `, ${present} en ligne`}
      </small>
    </h2>
  );
}

interface RosterProps {
  readonly of: readonly (Player | MatchPlace)[];
  /** A row's buttons. `lineId` is for their `aria-describedby`. */
  readonly tools?: (player: Player, lineId: string) => ComponentChildren;
}

/** Lists members, with their rank and total if they come with one. */
export function Roster({ of, tools }: RosterProps) {
  const { room, me, session } = useRoom();
  const [among, here] = useMemo(
    () => [
      [...room.members, ...room.removed, ...room.standings],
      new Set(room.members.filter(({ present }) => present).map(({ player_id }) => player_id)),
    ],
    [room],
  );
  const isRanked = of.some((player) => "rank" in player);
  function row(player: Player | MatchPlace) {
    const { player_id } = player;
    const isPresent = here.has(player_id);
    const own = !session.isBigScreen && player_id === me.player_id;
    const id = `member-${player_id}`;
    const marks = [
      player_id === room.creator_id && mark("crown", "hôte"),
      room.co_host_ids.includes(player_id) && mark("crown", "co-hôte"),
      !isPresent && mark("moon", "hors ligne"),
    ];
    return (
      <li key={player_id} class={classes(!isPresent && "away", own && "own-row")}>
        {"rank" in player ? (
          <StandingLine row={{ ...player, score: player.total }} among={among} own={own}>
            {marks}
            <ClimbMark of={player} />
          </StandingLine>
        ) : (
          <span id={id} class={classes("standing", own && "own")}>
            {isRanked && <span class="standing-rank" />}
            <Avatar of={player} />
            <Name of={player} among={among} />
            {marks}
            {own && <Spoken>(toi)</Spoken>}
          </span>
        )}
        {tools?.(player, id)}
      </li>
    );
  }
  return <ol class="roster">{of.map(row)}</ol>;
}

function mark(shape: IconName, meaning: string) {
  return (
    <span key={shape} class="mark" title={meaning}>
      <Icon name={shape} />
      <Spoken>{meaning}</Spoken>
    </span>
  );
}
