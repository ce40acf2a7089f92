// A round's replay, or why it can't be shown yet.
import { useMemo, useRef, useState } from "preact/hooks";

import { clockTime, count } from "../../game/french/numbers";
import { isPublic, MODES, playPage, roundTitle } from "../../game/modes";
import { resultsPage } from "../../game/urls";
import { nameAsText } from "../../round/players/names";
import { ReportButton } from "../../round/players/report-button";
import { CsvButton, isShareable, RaceLink } from "../../round/results/buttons";
import { COUNTING } from "../../round/results/report";
import { ROUND_REFUSALS } from "../../round/results/results";
import { TournamentRoundLine } from "../../round/tournament/announcements";
import { useRead } from "../../server/cache";
import { isSettled, type SettledRound } from "../../server/rounds";
import { aboutRound, publicLink, queryParam } from "../../site/facts";
import { ShareButton } from "../../ui/buttons";
import { Problem } from "../../ui/dialog";
import { classes } from "../../ui/hooks";
import { prefersReducedMotion } from "../../ui/motion";
import { Loaded, Notice } from "../../ui/notice";
import { Controls, Shortcuts } from "./controls";
import { Highlights } from "./highlights";
import { playback, Playhead } from "./playhead";
import { type HighlightFrame, useRecording } from "./recording";
import { Scrubber } from "./scrubber";
import { Standings } from "./standings";
import { bookmarkInUrl, bookmarkUrl, useAt, useViewing, ViewingContext } from "./viewing";
import { Caption, RecentWords, TracedBoard } from "./words";

const POLL_MS = 2500;

export function ReplayPage({ roundId }: { roundId: string }) {
  const read = useRead("GET /rounds/{round_id}", aboutRound(roundId), {
    every: (round) => !!round && !isSettled(round) && POLL_MS,
  });
  const later = "Tu pourras la revoir ici, mot à mot, dès qu’elle sera terminée.";
  return (
    <Loaded read={read} refusals={ROUND_REFUSALS}>
      {(round) => {
        if (isSettled(round)) return <Replay round={round} />;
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
function Replay({ round }: { round: SettledRound }) {
  const { playerId, time } = useMemo(bookmarkInUrl, []);
  const [wanted, follow] = useState(playerId);
  const state = useMemo(() => playback(time ?? 0, time === null && !prefersReducedMotion()), []);
  const { recording, failed } = useRecording(round, wanted);
  const caption = useRef<HTMLDivElement>(null);
  const viewing = useMemo(() => {
    const playhead = new Playhead(recording.timeline, state);
    function jump({ time, steps }: HighlightFrame): void {
      if (!steps.some((step) => step.player_id === wanted)) follow(null);
      playhead.stopAt(time);
      caption.current?.scrollIntoView({ block: "nearest" });
    }
    return { ...recording, playhead, wanted, follow, jump };
  }, [recording, wanted]);

  const { loading, overview, highlights } = recording;
  const { round_id, mode, day, level, players, results, hares } = round;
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

  // As soon as a finger lands on a word, or it would be gone before the finger lifts.
  function pauseOnWord({ target }: Event): void {
    if ((target as Element).closest(".word-button")) state.playing.value = false;
  }
  const alone = players === 1 && results[0];
  return (
    <ViewingContext.Provider value={viewing}>
      <div
        class={classes("replay", alone && !hares[0] && "alone", !highlights[0] && "no-highlights")}
        aria-busy={loading || undefined}
        onPointerDown={pauseOnWord}
        onClick={pauseOnWord}
      >
        <header>
          <h2>
            {roundTitle(mode, day ?? level)}{" "}
            <small>{alone ? nameAsText(alone) : count(players, "joueur")}</small>
          </h2>
          {!loading && <Clock />}
          <a href={toResults}>Résultats</a>
          {round.tournament && <TournamentRoundLine of={round.tournament} />}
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
              <RecentWords />
            </Standings>
            <div class="replay-controls">
              <Scrubber />
              <Controls />
              <Problem error={failed?.error ?? null} />
            </div>
            <Highlights />
            <Footer />
          </>
        )}
      </div>
    </ViewingContext.Provider>
  );
}

function Clock() {
  const { duration } = useViewing().sequence;
  const now = useAt((time) => clockTime(Math.min(time, duration)));
  return <p class="clock">{`${now} / ${clockTime(duration)}`}</p>;
}

function Footer() {
  const viewing = useViewing();
  const { round } = viewing;
  const raceSource = MODES[round.mode].raceSource?.(round);
  const link = () => publicLink(bookmarkUrl(viewing, round.share_key ?? queryParam("cle")));
  return (
    <footer>
      <div class="actions pairs">
        {(isShareable(round) || queryParam("cle") !== null) && (
          <ShareButton class="button small" label="Partager ce moment" text={link} />
        )}
        {raceSource && <RaceLink source={raceSource} />}
        <CsvButton round={round} table="replay" />
        <CsvButton round={round} table="results" />
      </div>
      {isPublic(round) && <ReportButton among={viewing.players} round_id={round.round_id} />}
      <Shortcuts />
    </footer>
  );
}
