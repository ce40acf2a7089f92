// The arena's page is kept small, so it fetches the standings' code only during a tournament.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { useRead } from "../../server/cache";
import { aboutRound } from "../../site/facts";
import { useAfter } from "../../ui/hooks";
import type { Parent } from "../../ui/parts";
import { TournamentRoundLine } from "./announcements";
import type * as Bundle from "./overall";

/** Not a literal in `import()`, so that the bundler leaves it to be loaded on demand. */
const BUNDLE_URL = "/static/overall.js";
/** A crowd's pages spread their requests over this much of a round. */
const SPREAD_MS = 30_000;

const load = () => (import(BUNDLE_URL) as Promise<typeof Bundle>).catch(() => null);

/** For a round's screen: has the code ready for its break. */
export function usePreloadedOverall(isWanted: boolean): void {
  const delay = useMemo(() => Math.random() * SPREAD_MS, []);
  useAfter(isWanted ? delay : null, () => void load());
}

/**
 * The standings come with the round's results, so this asks the API for nothing. Its children are
 * shown in the place of the round's number, unless a tournament is under way.
 */
export function TournamentInBreak({ roundId, children }: Parent & { roundId: string }) {
  const report = useRead("GET /rounds/{round_id}", aboutRound(roundId), {
    fresh: "told",
    passive: true,
  });
  const { overall, tournament } = report.data ?? {};
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (overall)
      void load().then((bundle) => box.current && bundle?.drawOverall(overall, box.current));
  }, [overall]);
  if (!tournament) return <>{report.data && children}</>;
  return (
    <>
      {overall?.finished ? children : <TournamentRoundLine of={tournament} target="_blank" />}
      <link rel="stylesheet" href="/static/standings.css" />
      <div ref={box} />
    </>
  );
}
