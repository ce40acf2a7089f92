import { useMemo } from "preact/hooks";

import { timeLeft } from "../../../game/french/dates";
import { rowsInView } from "../../../game/standings";
import { ownPicture } from "../../../round/results/picture";
import { COUNTING, Report } from "../../../round/results/report";
import { allOf, useRead } from "../../../server/cache";
import { Clock } from "../../../server/clock";
import type { Ranking, Today } from "../../../server/protocol";
import type { SettledRound } from "../../../server/rounds";
import { publicLink } from "../../../site/facts";
import { ShareButton } from "../../../ui/buttons";
import { useSecondsLeft } from "../../../ui/hooks";
import { Loaded } from "../../../ui/notice";
import { Panel, Stats } from "../../../ui/parts";
import { DayLine, PastDays, rankStats, streakStat } from "./days";
import { shareText } from "./share-text";

const LEADERS = 5;

/** Adds the player's rank, a text to share, and the time to the next challenge. */
export function DailyResults({ round }: { round: SettledRound }) {
  const [about, settled] = [{ day: round.day ?? "" }, { since: round.round_id }];
  const read = allOf(
    useRead("GET /daily", {}, settled),
    useRead("GET /daily/{day}", about, settled),
    useRead("GET /daily/{day}/ranking", about, settled),
  );
  const { score = 0, words = [] } = round.me ?? {};
  // A held attempt has no rank, and nothing to share.
  if (round.held) return <Report round={round} details={<PastDays />} />;
  return (
    <Loaded read={read} waiting={COUNTING}>
      {([today, day, ranking]) => {
        const [streak, rank] = [today.streak.current, day.attempt?.rank ?? 1];
        const shared = { ...day, score, rank, streak, points: words.map(({ points }) => points) };
        return (
          <Report round={round} headline={score ? "Défi relevé !" : "Bredouille !"}>
            <div class="panel">
              <Stats of={[...rankStats(day), streakStat(streak)]} />
            </div>
            <ShareButton
              class="button primary"
              label="Partager mon résultat"
              text={shareText(shared, publicLink("/defi"))}
              picture={ownPicture(round)}
            />
            <NextChallenge today={today} />
            <Leaders day={day.day} of={ranking} />
            <PastDays />
          </Report>
        );
      }}
    </Loaded>
  );
}

function NextChallenge({ today: { attempt, ends_at, server_time } }: { today: Today }) {
  // A round's own page may have no connection, and so no clock.
  const clock = useMemo(() => new Clock(server_time), [server_time]);
  const seconds = useSecondsLeft(attempt && ends_at, clock);
  return (
    <p class="aside-note" role="timer">
      {seconds ? (
        <>
          Prochain défi dans <b>{timeLeft(seconds)}</b>
        </>
      ) : (
        <a href="/defi">Un nouveau défi t’attend</a>
      )}
    </p>
  );
}

function Leaders({ day, of: { ranking, me } }: { day: string; of: Ranking }) {
  const rows = me ? rowsInView(ranking, me, LEADERS) : ranking.slice(0, LEADERS);
  return (
    <Panel class="leaders" title="Classement du jour">
      <ol>
        {rows.map((row) => (
          <li key={row.player_id}>
            <DayLine row={row} among={rows} own={row === me} />
          </li>
        ))}
      </ol>
      <a class="more-link" href={`/defi/${day}`}>
        Tout le classement
      </a>
    </Panel>
  );
}
