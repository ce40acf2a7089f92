import { fullDay } from "../../../game/french/dates";
import { count, plural } from "../../../game/french/numbers";
import { Grid } from "../../../game/grid";
import { roundTitle } from "../../../game/modes";
import { resultsPage } from "../../../game/urls";
import { Ranked } from "../../../round/players/ranked";
import { RaceLink } from "../../../round/results/buttons";
import { SecretSolutionNote } from "../../../round/results/report";
import { WordChoice, WordReview } from "../../../round/results/word-review";
import { allOf, type PagedRead, useRead } from "../../../server/cache";
import type { Day, Ranking } from "../../../server/protocol";
import { classes } from "../../../ui/hooks";
import { Loaded, Notice } from "../../../ui/notice";
import { Fold, Stats } from "../../../ui/parts";
import { DayLine, PastDays, rankStats } from "./days";

/** One day's challenge: its ranking and, once it is over, its grid and solution. */
export function DayPage({ day }: { day: string }) {
  const about = useRead("GET /daily/{day}", { day });
  const ranking = useRead("GET /daily/{day}/ranking", about.data ? { day } : null);
  const { over, attempt } = about.data ?? {};
  const solution = useRead("GET /daily/{day}/solution", over ? { day } : null, { fresh: "fixed" });
  const played = over && attempt ? { round_id: attempt.round_id } : null;
  const round = useRead("GET /rounds/{round_id}", played);
  const read = allOf(about, ranking, over ? solution : about, played ? round : about);
  const unknown = (
    <Notice dice="HEIN" title="Défi introuvable" text={about.error?.message ?? ""}>
      <a class="button primary" href="/defi">
        Voir le défi du jour
      </a>
    </Notice>
  );
  return (
    <Loaded read={read} refusals={{ unknown_day: unknown, bad_request: unknown }}>
      {([shown]) => (
        <div class={classes("results", !over && "narrow")}>
          <Summary day={shown} ranking={ranking} total={solution.data?.words.length ?? 0} />
          {solution.data && (
            <WordChoice>
              <WordReview
                grid={new Grid(solution.data.grid)}
                solution={solution.data.words}
                words={round.data?.me?.words ?? null}
                own
              />
            </WordChoice>
          )}
        </div>
      )}
    </Loaded>
  );
}

function Summary(props: { day: Day; ranking: PagedRead<Ranking>; total: number }) {
  const { ranking, total } = props;
  const { day, attempt, over, players } = props.day;
  const score = attempt?.score ?? 0;
  return (
    <div class="summary">
      <section class="outcome">
        <p class="eyebrow">{fullDay(day)}</p>
        <h2>{roundTitle("daily", day)}</h2>
        {over && <p>La grille cachait {count(total, "mot")}.</p>}
      </section>
      {!!attempt?.rank && (
        <div class="panel">
          <Stats of={[[score, plural(score, "point")], ...rankStats(props.day)]} />
        </div>
      )}
      <div class="actions">
        {attempt && (
          <a class="button small" href={resultsPage(attempt.round_id)}>
            Ma manche
          </a>
        )}
        <a class="button small primary" href="/defi">
          Défi du jour
        </a>
        {over && players > 0 && <RaceLink source={day} />}
      </div>
      {!over && <SecretSolutionNote mode="daily" />}
      <Fold
        class="ranking"
        title="Classement"
        note={count(players, "joueur")}
        {...(!over && { open: true })}
      >
        {players ? (
          <Ranked
            read={ranking}
            rowsOf={(page) => page.ranking}
            me={ranking.data?.me ?? null}
            report
          >
            {(line) => <DayLine {...line} />}
          </Ranked>
        ) : (
          <p class="remark">Personne n’a encore joué : la première place est libre.</p>
        )}
      </Fold>
      <PastDays />
    </div>
  );
}
