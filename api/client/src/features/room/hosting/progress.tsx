// A running round for a host who does not play it: who needs them. It shows no word.
import { useLayoutEffect, useState } from "preact/hooks";

import { count, plural } from "../../../game/french/numbers";
import { sortedBy } from "../../../game/sorted";
import { byName } from "../../../game/standings";
import { StatusBar } from "../../../round/play/status-bar";
import { Name } from "../../../round/players/names";
import { isCrowd, useShortlist } from "../../../round/players/shortlist";
import type { Member, Progress, Round } from "../../../server/protocol";
import { useExpectNews, useLive } from "../../../site/live";
import { classes, useEvery, useSecondsLeft } from "../../../ui/hooks";
import { Icon } from "../../../ui/icons";
import { useRootClass } from "../../../ui/outside";
import { Panel, type Parent, Spoken } from "../../../ui/parts";
import { useRoom } from "../in-room";
import { attending, playersOf } from "../members";

const POLL_MS = 2000;
/** With no word for this long, a player is taken to be stuck. */
const STUCK_AFTER_MS = 30_000;
/** With more players than this, their cells are made smaller. */
const LARGE_CELLS = 30;
const STATES = {
  offline: { order: 0, shape: "moon", meaning: "hors ligne" },
  stuck: { order: 1, shape: "wait", meaning: "en panne de mots" },
  fine: { order: 2, shape: "check", meaning: "" },
} as const;

interface Watched extends Member {
  readonly state: keyof typeof STATES;
  readonly words: number;
}

/** Those who are offline, then those who are stuck, then the others, each by name. */
export function useWatched({ starts_at }: Round): Watched[] {
  const { room, ask } = useRoom();
  const [progress, setProgress] = useState<Progress | null>(null);
  function read(): void {
    if (document.hidden) return;
    // Past the deadline, the answer lists nobody.
    void ask("room.progress").then((reply) => reply.ok && reply.players[0] && setProgress(reply));
  }
  useLayoutEffect(read, []);
  useEvery(POLL_MS, read);
  const activities = new Map(progress?.players.map((each) => [each.player_id, each]));
  const expected = new Set(attending(room));
  const players = playersOf(room).filter(
    (player) => expected.has(player) || activities.get(player.player_id)?.words,
  );
  const watched = byName(players).map((player): Watched => {
    const activity = activities.get(player.player_id);
    const quietMs = (progress?.server_time ?? starts_at) - (activity?.last_word_at ?? starts_at);
    const state = !player.present ? "offline" : quietMs >= STUCK_AFTER_MS ? "stuck" : "fine";
    return { ...player, state, words: activity?.words ?? 0 };
  });
  return sortedBy(watched, ({ state }) => STATES[state].order);
}

/** « 2 hors ligne · 3 en panne de mots » */
export function needsSummary(watched: readonly Watched[]): string {
  const needs = (["offline", "stuck"] as const).flatMap((state) => {
    const { length } = watched.filter((player) => player.state === state);
    return length ? `${length} ${STATES[state].meaning}` : [];
  });
  const players = count(watched.length, "joueur");
  if (needs.length === 0) return `${players}, tout va bien`;
  return (isCrowd(watched) ? [players, ...needs] : needs).join(" · ");
}

function Cells({ of, among, children }: Parent & Record<"of" | "among", readonly Watched[]>) {
  return (
    <ul class={classes(of.length > LARGE_CELLS && "crowded")}>
      {of.map((player) => (
        <li key={player.player_id} data-state={player.state}>
          <Icon name={STATES[player.state].shape} />
          <Name of={player} among={among} />
          <b>{player.words}</b>
          <Spoken>{` ${plural(player.words, "mot")} ${STATES[player.state].meaning}`}</Spoken>
        </li>
      ))}
      {children}
    </ul>
  );
}

/** For a big screen. Of a crowd, it names the first, who need the host most. */
export function ProjectedProgress({ watched }: { watched: readonly Watched[] }) {
  const shown = isCrowd(watched) ? watched.slice(0, LARGE_CELLS - 1) : watched;
  const others = watched.length - shown.length;
  return (
    <Panel class="player-progress" title={needsSummary(watched)}>
      <Cells of={shown} among={watched}>
        {others > 0 && <li>et {count(others, "autre")}</li>}
      </Cells>
    </Panel>
  );
}

/** A round's timer, for someone who does not play it. */
export function Countdown({ round }: { round: Round }) {
  const seconds = useSecondsLeft(round.ends_at, useLive().clock);
  useExpectNews(seconds === 0);
  return <StatusBar play={{ round }} seconds={seconds} />;
}

export function HostScreen({ round }: { round: Round }) {
  useRootClass("hosting-round");
  const watched = useWatched(round);
  const { shown, search, more } = useShortlist(watched);
  return (
    <div class="sheet host-screen">
      <Countdown round={round} />
      <Panel class="player-progress" title={needsSummary(watched)}>
        {search}
        <Cells of={shown} among={watched} />
        {more}
      </Panel>
      <p class="remark">
        Le chiffre compte les mots trouvés. On est en panne après 30 secondes sans mot.
      </p>
    </div>
  );
}
