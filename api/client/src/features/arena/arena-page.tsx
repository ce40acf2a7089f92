import { useLayoutEffect, useRef } from "preact/hooks";

import { resultsPage } from "../../game/urls";
import type { Level } from "../../round/hares/rivals";
import { RankedPlayScreen } from "../../round/play/leaderboard";
import { SHAKING } from "../../round/play/play-screen";
import { NicknameButton } from "../../round/players/nickname";
import { LastResultsLink } from "../../round/results/last-results-link";
import { Results } from "../../round/results/results";
import { TournamentLine, TournamentRoundLine } from "../../round/tournament/announcements";
import { TournamentInBreak, usePreloadedOverall } from "../../round/tournament/in-break";
import { useRead } from "../../server/cache";
import { useExpectNews, useLive, useSession } from "../../site/live";
import { aboutRound } from "../../site/facts";
import { useMe } from "../../site/signed-in";
import { useSampled, useSecondsLeft } from "../../ui/hooks";
import { ErrorNotice, Notice } from "../../ui/notice";
import { Slot } from "../../ui/outside";
import { Arena } from "./arena";

export function ArenaPage() {
  const me = useMe();
  const arena = useSession((live) => new Arena(live));
  const play = arena.current.play.value;
  const { last, away } = arena.between.value;
  const rating = useRating(last?.round_id);
  const part = play?.round.tournament;
  usePreloadedOverall(!!part);
  return (
    <>
      {play ? (
        <>
          {part ? (
            <TournamentRoundLine of={part} target="_blank" />
          ) : (
            <NextTournament arena={arena} />
          )}
          <RankedPlayScreen play={play} me={me} rating={rating} />
        </>
      ) : (
        <BetweenRounds arena={arena} />
      )}
      <LastResultsLink
        place="arena"
        playing={play?.round.round_id ?? null}
        shown={play || away ? null : (last?.round_id ?? null)}
      />
      <Slot id="player">
        <NicknameButton />
      </Slot>
    </>
  );
}

/** The player's rating, which chooses their hares: from their latest results, or else from their card. */
function useRating(lastRoundId: string | undefined): Level | null {
  const card = useRead(
    "GET /players/{player_id}",
    { player_id: useMe().player_id },
    { fresh: "fixed" },
  );
  const results = useRead("GET /rounds/{round_id}", lastRoundId ? aboutRound(lastRoundId) : null, {
    fresh: "told",
    passive: true,
  });
  const latest = useRef<Level | null>(null);
  const change = results.data?.me?.rating;
  if (change) latest.current = { value: change.after, provisional: change.provisional };
  return latest.current ?? card.data?.rating ?? null;
}

function BetweenRounds({ arena }: { arena: Arena }) {
  const { last, nextRoundAt, paused, away } = arena.between.value;
  if (away === "idle") return <StillThere arena={arena} />;
  if (away) return <ErrorNotice error={away} retry={() => arena.joiner.join()} />;
  if (last)
    return (
      <div class="break">
        <div class="next-round">
          <p role="timer">{paused ? "L’arène est en pause" : <Countdown to={nextRoundAt} />}</p>
          <a href={resultsPage(last.round_id)}>Lire sans chrono</a>
        </div>
        <TournamentInBreak roundId={last.round_id}>
          <NextTournament arena={arena} />
        </TournamentInBreak>
        <Results roundId={last.round_id} closed={last.closed ?? null} />
      </div>
    );
  if (!paused) return SHAKING;
  return (
    <Notice dice="STOP" title="L’arène est en pause" text="Ta grille arrivera ici dès la reprise.">
      <a class="button primary" href="/entrainement">
        M’entraîner
      </a>
    </Notice>
  );
}

function NextTournament({ arena }: { arena: Arena }) {
  const [next, { clock }] = [arena.nextTournament.value, useLive()];
  // Once its time has come, the line must not pass off the round under way as its first.
  useSampled(() => next && next.starts_at <= clock.now(), 1000);
  return next && <TournamentLine of={next} now={clock.now()} target="_blank" />;
}

function Countdown({ to }: { to: number | null }) {
  const seconds = useSecondsLeft(to, useLive().clock);
  useExpectNews(!seconds);
  return seconds ? (
    <>
      Prochaine grille dans <b>{seconds} s</b>
    </>
  ) : (
    <>La prochaine grille arrive…</>
  );
}

function StillThere({ arena }: { arena: Arena }) {
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => back.current?.focus(), []);
  return (
    <Notice
      dice="ZZZ"
      title="Toujours là ?"
      text="Deux manches sans un geste : l’arène continue sans toi."
    >
      <button ref={back} type="button" class="button primary" onClick={() => arena.comeBack()}>
        Je reviens jouer
      </button>
      <NextTournament arena={arena} />
    </Notice>
  );
}
