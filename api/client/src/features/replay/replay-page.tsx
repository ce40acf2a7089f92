// A round's replay, or why it can't be shown yet.
import { useMemo, useRef, useState } from "preact/hooks";

import { count } from "../../game/french/numbers";
import { isPublic, MODES, playPage, roundTitle } from "../../game/modes";
import { resultsPage } from "../../game/urls";
import { roundLabel } from "../../round/match/wording";
import { nameAsText } from "../../round/players/names";
import { ReportButton } from "../../round/players/report-button";
import { CsvButton, RaceLink } from "../../round/results/buttons";
import { FaceToFaceButton } from "../../round/results/face-links";
import { COUNTING } from "../../round/results/report";
import { ROUND_REFUSALS } from "../../round/results/results";
import { useRead } from "../../server/cache";
import { isSettled, type SettledRound } from "../../server/rounds";
import { aboutRound, queryParam } from "../../site/facts";
import { Problem } from "../../ui/dialog";
import { classes } from "../../ui/hooks";
import { Loaded, Notice } from "../../ui/notice";
import { Clock, Controls, ShareMoment, Shortcuts } from "./controls";
import { FaceToFace } from "./face-to-face/face-to-face";
import { Feed } from "./feed";
import { Highlights } from "./highlights";
import { Playhead } from "./playhead";
import { type HighlightFrame, useRecording } from "./recording";
import { Scrubber } from "./scrubber";
import { Standings } from "./standings";
import {
  bookmarkInUrl,
  PlaybackContext,
  usePlaybackState,
  useViewing,
  ViewingContext,
} from "./viewing";
import { Caption, pausesOnWord, TracedBoard } from "./words";

const POLL_MS = 2500;

export function ReplayPage({ roundId }: { roundId: string }) {
  const read = useRead("GET /rounds/{round_id}", aboutRound(roundId), {
    every: (round) => !!round && !isSettled(round) && POLL_MS,
  });
  const { playerId, rival } = useMemo(bookmarkInUrl, []);
  const later = "Tu pourras la revoir ici, mot à mot, dès qu’elle sera terminée.";
  return (
    <Loaded read={read} refusals={ROUND_REFUSALS}>
      {(round) => {
        if (isSettled(round)) {
          const player = playerId ?? round.me?.player_id;
          if (player && rival) return <FaceToFace round={round} player={player} linked={rival} />;
          return <Replay round={round} linked={playerId} />;
        }
        if (round.state !== "running") return COUNTING;
        return (
          <Notice dice="TIC" title="Cette manche n’est pas finie" text={later}>
            <a class="button primary" href={playPage(round)}>
              Rejoindre la manche
            </a>
          </Notice>
        );
      }}
    </Loaded>
  );
}

/** The grid shows first, because the server takes a few seconds to read a large round. */
function Replay({ round, linked }: { round: SettledRound; linked: string | null }) {
  const [wanted, follow] = useState(linked);
  const state = usePlaybackState();
  const { recording, failed } = useRecording(round, wanted);
  const caption = useRef<HTMLDivElement>(null);
  const viewing = useMemo(() => {
    const playhead = new Playhead(recording.timeline, state);
    function jump({ time }: HighlightFrame): void {
      playhead.stopAt(time);
      caption.current?.scrollIntoView({ block: "nearest" });
    }
    return { ...recording, playhead, cast: { joueur: recording.followed }, wanted, follow, jump };
  }, [recording, wanted]);

  const { loading, overview, highlights } = recording;
  const { round_id, mode, day, level, players, results, hares, tournament: part } = round;
  const toResults = resultsPage(round_id, queryParam("cle"));
  if (loading && failed)
    return (
      <Loaded read={{ ...failed, data: undefined }} refusals={ROUND_REFUSALS}>
        {() => null}
      </Loaded>
    );
  if (!loading && overview.steps === 0)
    return (
      <Notice
        dice="RIEN"
        title="Rien à revoir"
        text="Pas un seul mot n’a été joué dans cette manche."
      >
        <a class="button primary" href={toResults}>
          Voir la grille
        </a>
      </Notice>
    );

  const alone = players === 1 && results[0];
  return (
    <ViewingContext.Provider value={viewing}>
      <PlaybackContext.Provider value={viewing}>
        <div
          class={classes(
            "replay",
            alone && !hares[0] && "alone",
            !highlights[0] && "no-highlights",
          )}
          aria-busy={loading || undefined}
          {...pausesOnWord(viewing.playhead)}
        >
          <header>
            <h2>
              {part ? roundLabel(part.number, part.rounds) : roundTitle(mode, day ?? level)}{" "}
              <small>{alone ? nameAsText(alone) : count(round.contestants, "joueur")}</small>
            </h2>
            {!loading && <Clock />}
            <a href={toResults}>Résultats</a>
          </header>
          <Caption element={caption} />
          <TracedBoard />
          {loading ? (
            <>
              <div class="panels" />
              <div class="replay-controls" />
            </>
          ) : (
            <>
              <Standings>
                <Feed />
              </Standings>
              <div class="replay-controls">
                <Scrubber />
                <Controls>{recording.players.length > 1 && <FollowMenu />}</Controls>
                <Problem error={failed?.error ?? null} />
              </div>
              <Highlights />
              <Footer />
            </>
          )}
        </div>
      </PlaybackContext.Provider>
    </ViewingContext.Provider>
  );
}

function FollowMenu() {
  const { players, complete, wanted, follow } = useViewing();
  return (
    <select
      class="who"
      aria-label="Suivre"
      value={players.find(({ player_id }) => player_id === wanted)?.player_id ?? ""}
      onChange={({ currentTarget }) => follow(currentTarget.value || null)}
    >
      <option value="">{complete ? "Tous" : "Top 8"}</option>
      {players.map((player) => (
        <option key={player.player_id} value={player.player_id} translate={false}>
          {nameAsText(player, players)}
        </option>
      ))}
    </select>
  );
}

function Footer() {
  const { round, players, followed, playhead, highlights, jump } = useViewing();
  const raceSource = MODES[round.mode].raceSource?.(round);
  const isRival = round.me?.played && followed !== round.me.player_id;
  function toHighlight(by: 1 | -1): void {
    const highlight = playhead.step(highlights, by);
    if (highlight) jump(highlight);
  }
  return (
    <footer>
      <div class="actions pairs">
        {followed && isRival && <FaceToFaceButton round={round} rival={followed} />}
        <ShareMoment label="Partager ce moment" />
        {raceSource && <RaceLink source={raceSource} />}
        <CsvButton round={round} table="replay" />
        <CsvButton round={round} table="results" />
      </div>
      {isPublic(round) && <ReportButton among={players} round_id={round.round_id} />}
      <Shortcuts toHighlight={toHighlight} />
    </footer>
  );
}
