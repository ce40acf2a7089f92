// The arena's players, by their points over a period or by their rating.
import { count } from "../../game/french/numbers";
import { CardLink, StandingLine } from "../../round/players/names";
import { Podium, Ranked } from "../../round/players/ranked";
import { RatingScale } from "../../round/ratings/scale";
import { type PagedRead, useRead } from "../../server/cache";
import type { Standing } from "../../server/protocol";
import { Loaded, Notice, Waiting } from "../../ui/notice";
import { Panel } from "../../ui/parts";

const COUNTING = <Waiting title="On compte les points…" text="Le classement arrive." />;
const play = () => (
  <a class="button primary" href="/arene">
    Jouer
  </a>
);

export function PointsRanking({ period }: { period: string }) {
  const read = useRead("GET /rankings/{period}", { period });
  return (
    <Loaded read={read} waiting={COUNTING}>
      {({ players, ranking, me }) =>
        players === 0 ? (
          <Notice
            dice="TOP"
            title="La première place est libre"
            text="Une manche suffit pour la prendre."
          >
            {play()}
          </Notice>
        ) : (
          <>
            <Podium of={ranking} isPublic />
            <Players
              read={read}
              score={(row) => row.score}
              detail={(row) => `${count(row.rounds, "manche")} · ${count(row.wins, "victoire")}`}
            />
            {!me && <p class="unranked">Tu n’y figures pas encore.{play()}</p>}
          </>
        )
      }
    </Loaded>
  );
}

/** The hares come first, since they give the figures a meaning. */
export function RatingRanking() {
  const read = useRead("GET /rankings/rating", {});
  return (
    <Loaded read={read} waiting={COUNTING}>
      {({ players, me }) => (
        <>
          <Panel title="Les lièvres, pour se repérer">
            <RatingScale placed={me} />
          </Panel>
          {players === 0 ? (
            <Panel title="Personne encore">
              <p class="remark">La première place est libre.</p>
            </Panel>
          ) : (
            <Players
              read={read}
              score={(row) => row.rating}
              detail={(row) =>
                `${count(row.rounds, "manche")} · record : ${count(row.best, "point")}`
              }
            />
          )}
          {!me && (
            <p class="unranked">
              Il faut cinq manches cotées, dont une dans les 30 derniers jours.{play()}
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}

interface PlayersProps<Row> {
  readonly read: PagedRead<{ players: number; ranking: readonly Row[]; me: Row | null }>;
  readonly score: (row: Row) => number;
  readonly detail: (row: Row) => string;
}

function Players<Row extends Standing>({ read, score, detail }: PlayersProps<Row>) {
  return (
    <Panel title={count(read.data?.players ?? 0, "joueur")}>
      <Ranked read={read} rowsOf={({ ranking }) => ranking} me={read.data?.me ?? null} report>
        {({ row, ...line }) => (
          <CardLink to={row}>
            <StandingLine {...line} row={{ ...row, score: score(row) }} detail={detail(row)} />
          </CardLink>
        )}
      </Ranked>
    </Panel>
  );
}
