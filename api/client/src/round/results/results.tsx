// Reads a round's results, keeps them true, and says why they can't be shown yet.
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { playPage } from "../../game/modes";
import { type PagedRead, refresh, store, useRead } from "../../server/cache";
import type { RoundReport } from "../../server/protocol";
import { isTransient, RETRY_MS } from "../../server/reply";
import { isSettled, type SettledRound, unpackSolution } from "../../server/rounds";
import { LiveContext, useNews } from "../../site/live";
import { aboutRound } from "../../site/facts";
import { useAfter } from "../../ui/hooks";
import { Loaded, Notice, Waiting } from "../../ui/notice";
import { useScrollToTop } from "../../ui/outside";
import { ratingRetryDelay } from "../ratings/retry-delay";
import { COUNTING, Report } from "./report";

const POLL_MS = 2500;
/** A crowd is sent its results, and asks only if they never come. */
const CROWD_POLL_MS = 15_000;
const SLOW_MS = 6000;

export interface ResultsProps {
  readonly roundId: string;
  /**
   * The news of its close, if the page has just heard it. The page then waits for the settlement's,
   * since a whole arena that asked at once would slow it.
   */
  readonly closed?: { readonly crowd: boolean } | null;
  /** Draws a `Report` with what the mode adds to it. */
  readonly children?: (round: SettledRound) => ComponentChildren;
}

export function Results(props: ResultsProps) {
  return (
    <div class="report" key={props.roundId}>
      <ResultsOrNotice {...props} />
    </div>
  );
}

function ResultsOrNotice({
  roundId,
  closed,
  children = (round) => <Report round={round} />,
}: ResultsProps) {
  const read = useRoundReport(roundId, closed);
  const [slow, setSlow] = useState(false);
  useAfter(SLOW_MS, () => setSlow(true));
  useScrollToTop(roundId);
  if (!read.data && read.error && isTransient(read.error))
    return <Waiting title="Le serveur ne répond pas" text="On réessaie dans un instant." />;
  return (
    <Loaded read={read} waiting={COUNTING} refusals={ROUND_REFUSALS}>
      {(round) => {
        if (isSettled(round)) return children(round);
        return round.state === "running" ? stillRunning(round) : slow ? SLOW : COUNTING;
      }}
    </Loaded>
  );
}

/** Polls a round until it is settled and rated. The socket then tells of every revision and rename. */
export function useRoundReport(
  roundId: string,
  closed: ResultsProps["closed"] = null,
): PagedRead<RoundReport> {
  const about = aboutRound(roundId);
  const connection = useContext(LiveContext)?.connection;
  const pollMs = closed?.crowd ? CROWD_POLL_MS : POLL_MS;
  const [patient, setPatient] = useState(!!closed);
  const luck = useMemo(Math.random, []);
  const read = useRead("GET /rounds/{round_id}", about, {
    fresh: "told",
    passive: patient,
    every(round, answers) {
      if (!round || !isSettled(round)) return pollMs;
      const awaitsRating = round.rating_due && !!round.me?.played;
      return awaitsRating && ratingRetryDelay(answers - 1, round.players, luck);
    },
  });
  useAfter(patient ? pollMs : null, () => setPatient(false));

  function readAgain(): void {
    setPatient(false);
    refresh("GET /rounds/");
  }
  const [refusedWatches, setRefusedWatches] = useState(0);
  async function watch(): Promise<void> {
    if (!connection?.connected) return;
    const reply = await connection.request("round.watch", about);
    // The results may have changed between the last reading and this subscription.
    if (reply.ok) readAgain();
    setRefusedWatches((times) => (!reply.ok && isTransient(reply.error) ? times + 1 : 0));
  }
  // A socket that was in the round when it closed gets its news already.
  useLayoutEffect(() => void (closed ?? watch()), []);
  useNews("rejoin", () => void watch());
  useAfter(refusedWatches ? RETRY_MS : null, () => void watch(), [refusedWatches]);

  const solutionStored = useRef<Promise<unknown> | undefined>(undefined);
  useNews("round.settled", ({ round_id, crowd }) => round_id === roundId && !crowd && readAgain());
  useNews("round.solution", (packed) => {
    if (packed.round_id !== roundId) return;
    solutionStored.current = unpackSolution(packed)?.then((words) =>
      store("GET /rounds/{round_id}/solution", about, words),
    );
  });
  useNews("round.report", (report) => {
    if (report.round_id !== roundId) return;
    void Promise.resolve(solutionStored.current).then(() => {
      store("GET /rounds/{round_id}", about, report);
      setPatient(false);
    });
  });
  return read;
}

const SLOW = (
  <Waiting
    title="Le décompte prend son temps"
    text="Aucun mot n’est perdu : les résultats s’afficheront dès qu’ils seront prêts."
  />
);

export function stillRunning(round?: RoundReport) {
  return (
    <Notice
      dice="TIC"
      title="Cette manche n’est pas finie"
      text="Ses résultats s’afficheront ici dès qu’elle sera terminée."
    >
      <a class="button primary" href={round ? playPage(round) : "/"}>
        Rejoindre la manche
      </a>
    </Notice>
  );
}

export const ROUND_REFUSALS = {
  secret: (
    <Notice
      dice="CHUT"
      title="Cette manche est privée"
      text="Il faut un lien partagé par l’un de ses joueurs. Celui d’un défi ne s’ouvre que le lendemain."
    >
      <a class="button primary" href="/">
        Retour à l’accueil
      </a>
    </Notice>
  ),
  unknown_round: (
    <Notice
      dice="HEIN"
      title="Manche introuvable"
      text="Le lien est peut-être incomplet, ou il vient d’un autre serveur."
    >
      <a class="button primary" href="/arene">
        Jouer dans l’arène
      </a>
    </Notice>
  ),
};
