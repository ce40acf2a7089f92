// After a round, the big screen waits for the settlement, counts the words, goes over the week's,
// and ends on the standings.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { Grid } from "../../../game/grid";
import { revealSteps, wordsToReveal } from "../../../game/reveal";
import { WeeksWordsList } from "../../../round/lists/weeks-words";
import { useRoundReport } from "../../../round/results/results";
import { allOf, useRead } from "../../../server/cache";
import type { AskedWords, RoundReport, Solution } from "../../../server/protocol";
import { isTransient } from "../../../server/reply";
import { isSettled } from "../../../server/rounds";
import { useLive } from "../../../site/live";
import { aboutRound } from "../../../site/facts";
import { classes, useAfter } from "../../../ui/hooks";
import { ErrorNotice, Waiting } from "../../../ui/notice";
import { useRoom } from "../in-room";
import { useFinalStandings } from "../match/ceremony";
import { hasAllItsRounds } from "../match/wording";
import type { LastRound } from "../session";
import { Shortcut } from "./parts";
import { CeremonyScreen, PodiumScreen } from "./podiums";
import { Reveal } from "./reveal";

const TOLD = { fresh: "told" } as const;

export function AfterRound({ last: { round_id, seen, closed } }: { last: LastRound }) {
  const about = aboutRound(round_id);
  const { data: first, error: refusal } = useRoundReport(round_id, closed);
  const round = first && isSettled(first) ? first : null;
  const report = useRead("GET /rounds/{round_id}", about, {
    ...TOLD,
    passive: true,
    allPages: true,
  });
  const solution = useRead("GET /rounds/{round_id}/solution", round && about, { fresh: "fixed" });
  const asked = useRead(
    "GET /rounds/{round_id}/asked-words",
    round?.asked_count ? about : null,
    TOLD,
  );
  // The report's pages are all read again after a revision, and those on screen stay meanwhile.
  const { data, error } = allOf(
    report,
    solution,
    round?.asked_count ? asked : { ...asked, data: null },
  );
  const failure = [refusal, error].find((each) => each && !isTransient(each));
  if (failure) return <ErrorNotice error={failure} />;
  if (!round || !data) return <Waiting title="Crayons levés !" text="Le décompte va commencer." />;
  return (
    <Sequence round={round} pages={report.pages} solution={data[1]} asked={data[2]} seen={seen} />
  );
}

interface SequenceProps {
  readonly round: RoundReport;
  readonly pages: readonly RoundReport[];
  readonly solution: Solution;
  readonly asked: AskedWords | null;
  readonly seen: boolean;
}

function Sequence({ round, pages, solution, asked, seen }: SequenceProps) {
  const { room, ask } = useRoom();
  const match = useFinalStandings();
  const { teams } = round;
  const [grid, results, steps] = useMemo(() => {
    const played = pages.flatMap((page) => page.results ?? []).filter((each) => each.played);
    return [new Grid(round.grid), played, revealSteps(wordsToReveal(played, solution.words))];
  }, [pages, solution]);
  // A reload during the count starts it again. Later, it goes straight to the standings.
  const [stage, goTo] = useState<"count" | "words" | "standings">(
    seen || room.revealing ? "count" : "standings",
  );

  // The phones show the results and the totals once the room hears that the standings are shown.
  const [revealed, setRevealed] = useState(false);
  useLayoutEffect(() => {
    if (revealed && room.revealing) void ask("room.revealed", { round_id: round.round_id });
  }, [revealed, room, useLive().connection.state.value]);

  // A stage that has nothing to show gives way to the next.
  if (stage === "count" && steps.length > 0) {
    const next = asked ? "Mots de la semaine" : "Podium";
    return <Reveal {...{ grid, results, teams, steps, next }} onEnd={() => goTo("words")} />;
  }
  if (stage !== "standings" && asked)
    return <WeeksWords asked={asked} onEnd={() => goTo("standings")} />;
  const shortcuts = (
    <>
      {steps.length > 0 && (
        <Shortcut press="R" act={() => goTo("count")}>
          Revoir le décompte
        </Shortcut>
      )}
      {asked && (
        <Shortcut press="M" act={() => goTo("words")}>
          Revoir les mots
        </Shortcut>
      )}
    </>
  );
  const standings = { shortcuts, onShown: () => setRevealed(true) };
  // After a match's last round, its ceremony takes the place of that round's podium.
  if (match)
    return <CeremonyScreen {...standings} match={match} unveiling={!revealed && room.revealing} />;
  if (hasAllItsRounds(room)) return <Waiting title="Fin du match !" text="On prépare le podium." />;
  return <PodiumScreen {...standings} {...{ results, teams }} words={steps.flat()} />;
}

const MS_PER_WORD = 5000;
/** With more, their meanings could not be read from the back of a room. */
const WORDS_A_PAGE = 6;

/** It moves on by itself, unless the host wants to discuss the words. */
function WeeksWords({ asked, onEnd }: { asked: AskedWords; onEnd: () => void }) {
  const [page, setPage] = useState(0);
  const [stays, setStays] = useState(false);
  const pages = Math.ceil(asked.words.length / WORDS_A_PAGE);
  const edge = (index: number) => Math.ceil((index * asked.words.length) / pages);
  const words = asked.words.slice(edge(page), edge(page + 1));
  const next = () => (page + 1 < pages ? setPage(page + 1) : onEnd());
  useAfter(stays ? null : MS_PER_WORD * (1 + words.length), next, [page]);
  return (
    <div class={classes("view weeks-words-screen", edge(1) <= 4 && "few")}>
      <h2>Les mots de la semaine {pages > 1 && <small>{`${page + 1} sur ${pages}`}</small>}</h2>
      <WeeksWordsList asked={{ ...asked, words }} />
      <div class="reveal-controls">
        <small>Sauf mention contraire, définitions abrégées du Wiktionnaire, CC BY-SA 4.0</small>
        {!stays && (
          <Shortcut press=" " act={() => setStays(true)}>
            Rester ici
          </Shortcut>
        )}
        {pages > 1 && (
          <>
            <Shortcut press="ArrowLeft" act={() => setPage(Math.max(0, page - 1))}>
              Précédents
            </Shortcut>
            <Shortcut press="ArrowRight" act={next}>
              Suivants
            </Shortcut>
          </>
        )}
        <Shortcut press="Enter" act={onEnd}>
          Podium
        </Shortcut>
      </div>
    </div>
  );
}
