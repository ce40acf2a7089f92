// A replay of two runs side by side: a player's, and another player's or a hare's.
import { useMemo, useRef, useState } from "preact/hooks";

import { racePage, replayPage, resultsPage } from "../../../game/urls";
import { nameAsText } from "../../../round/players/names";
import { ROUND_REFUSALS } from "../../../round/results/results";
import { useRead } from "../../../server/cache";
import type { FaceToFace as Answer } from "../../../server/protocol";
import type { SettledRound } from "../../../server/rounds";
import { aboutRound, queryParam } from "../../../site/facts";
import { Icon } from "../../../ui/icons";
import { Loaded, Notice, Waiting } from "../../../ui/notice";
import { Clock, Controls, ShareMoment, Shortcuts } from "../controls";
import { Playhead } from "../playhead";
import { PlaybackContext, usePlaybackState } from "../viewing";
import { pausesOnWord } from "../words";
import { GapChart, GapNow, Reasons } from "./gap";
import { pair, type Pairing } from "./pairing";
import { RunnerBoard, UnmatchedWords } from "./runner";

/** `linked` is the rival that the address names. The viewer may then choose another. */
export function FaceToFace(props: { round: SettledRound; player: string; linked: string }) {
  const { round, player } = props;
  const [rival, face] = useState(props.linked);
  const about = aboutRound(round.round_id);
  const read = useRead(
    "GET /rounds/{round_id}/face-to-face",
    { ...about, player, rival },
    { keepLast: true },
  );
  const nobody = (
    <Notice
      dice="SEUL"
      title="Pas de face à face"
      text="Il faut deux joueurs qui comptent dans cette manche, ou un joueur et un lièvre."
    >
      <a class="button primary" href={replayPage(round.round_id, about.key)}>
        Revoir la manche
      </a>
    </Notice>
  );
  return (
    <Loaded
      read={read}
      waiting={<Waiting title="On rembobine…" text="Les mots arrivent." />}
      refusals={{ ...ROUND_REFUSALS, unknown_player: nobody, bad_request: nobody }}
    >
      {(answer) => <Boards round={round} answer={answer} rival={rival} face={face} />}
    </Loaded>
  );
}

interface Choice {
  readonly rival: string;
  readonly face: (rival: string) => void;
}

function Boards({ round, answer, ...choice }: Choice & { round: SettledRound; answer: Answer }) {
  const state = usePlaybackState();
  const shown = useMemo(() => {
    const pairing = pair(round, answer);
    return { ...pairing, playhead: new Playhead(pairing.timeline, state) };
  }, [round, answer]);
  const { runners, reasons, playhead } = shown;
  const [first, second] = runners;
  const header = useRef<HTMLElement>(null);
  const cell = reasons.find(({ clips }) => clips === playhead.excerpt.value)?.cell ?? null;
  const moments = reasons.flatMap(({ moments }) => moments.map(([time]) => ({ time })));
  moments.sort((a, b) => a.time - b.time);
  return (
    <PlaybackContext.Provider value={shown}>
      <div class="replay face-to-face" {...pausesOnWord(playhead)}>
        <header ref={header}>
          <h2>Face à face</h2>
          <Clock />
          <a href={resultsPage(round.round_id, queryParam("cle"))}>Résultats</a>
        </header>
        <RunnerBoard runner={first} side="first" cell={cell} />
        <RunnerBoard runner={second} side="second" cell={cell} />
        <GapNow of={shown} />
        <div class="replay-controls">
          <GapChart of={shown} />
          <Controls>
            <RivalMenu of={shown} {...choice} />
          </Controls>
        </div>
        <Reasons of={shown} onPlay={() => header.current?.scrollIntoView({ block: "nearest" })}>
          <Actions of={shown} />
        </Reasons>
        <UnmatchedWords runner={first} side="first" />
        <UnmatchedWords runner={second} side="second" />
        <footer>
          <Shortcuts toHighlight={(by) => playhead.step(moments, by)} />
        </footer>
      </div>
    </PlaybackContext.Provider>
  );
}

/** The first page of the results, and the hares once their words are open. */
function RivalMenu({ of: { round, runners }, rival, face }: Choice & { of: Pairing }) {
  const [first, second] = runners;
  const others = round.results.filter((row) => row.played && row.player_id !== first.player_id);
  const isListed = second.hare || others.some(({ player_id }) => player_id === second.player_id);
  const players = isListed ? others : [...others, second];
  return (
    <select
      class="who"
      aria-label="Adversaire"
      value={rival}
      onChange={({ currentTarget }) => face(currentTarget.value)}
    >
      {players.map((player) => (
        <option key={player.player_id} value={player.player_id} translate={false}>
          {nameAsText(player, players)}
        </option>
      ))}
      {round.solution_open &&
        round.hares.map(({ name }) => (
          <option key={name} value={name}>{`${name} (lièvre)`}</option>
        ))}
    </select>
  );
}

function Actions({ of: { round, runners, canRace } }: { of: Pairing }) {
  const { round_id, player_id, hare } = runners[1];
  const key = round_id === round.round_id ? queryParam("cle") : null;
  return (
    <div class="actions pairs">
      {canRace && (
        <a class="button primary wide" href={racePage(round_id, player_id)}>
          <Icon name="ghost" />
          Rejouer cette grille
        </a>
      )}
      <ShareMoment label="Partager" />
      <a class="button small" href={replayPage(round_id, key, { joueur: hare ? null : player_id })}>
        <Icon name="play" />
        {hare ? "Revoir la manche" : "Revoir sa manche"}
      </a>
    </div>
  );
}
