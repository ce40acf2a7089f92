// A running round for a host who does not play it: who needs them. It shows no word.
import { useLayoutEffect, useState } from "preact/hooks";

import { count, plural } from "../../../game/french/numbers";
import { sortedBy } from "../../../game/sorted";
import { byName } from "../../../game/standings";
import { StatusBar } from "../../../round/play/status-bar";
import { Name } from "../../../round/players/names";
import type { Member, Progress, Round } from "../../../server/protocol";
import { useExpectNews, useLive } from "../../../site/live";
import { classes, useEvery, useSecondsLeft } from "../../../ui/hooks";
import { Icon } from "../../../ui/icons";
import { useRootClass } from "../../../ui/outside";
import { Panel, Spoken } from "../../../ui/parts";
import { useRoom } from "../in-room";
import { playersOf } from "../members";

const POLL_MS = 2000;
/** With no word for this long, a player is taken to be stuck. */
const STUCK_AFTER_MS = 30_000;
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
  const watched = byName(playersOf(room)).map((player): Watched => {
    const activity = progress?.players.find(({ player_id }) => player_id === player.player_id);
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
  return needs.join(" · ") || `${count(watched.length, "joueur")}, tout va bien`;
}

export function ProgressPanel({ watched }: { watched: readonly Watched[] }) {
  return (
    <Panel class="player-progress" title={needsSummary(watched)}>
      <ul class={classes(watched.length > 30 && "crowded")}>
        {watched.map((player) => (
          <li key={player.player_id} data-state={player.state}>
            <Icon name={STATES[player.state].shape} />
            <Name of={player} among={watched} />
            <b>{player.words}</b>
            <Spoken>{` ${plural(player.words, "mot")} ${STATES[player.state].meaning}`}</Spoken>
          </li>
        ))}
      </ul>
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
  return (
    <div class="sheet host-screen">
      <Countdown round={round} />
      <ProgressPanel watched={useWatched(round)} />
      <p class="remark">
        Le chiffre compte les mots trouvés. On est en panne après 30 secondes sans mot.
      </p>
    </div>
  );
}
