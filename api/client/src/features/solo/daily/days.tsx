// What the daily challenge's screens share.
import { useState } from "preact/hooks";

import { dayAndMonth } from "../../../game/french/dates";
import { count, ordinal, plural } from "../../../game/french/numbers";
import { CardLink, StandingLine, type StandingProps } from "../../../round/players/names";
import { useRead } from "../../../server/cache";
import type { Day } from "../../../server/protocol";
import { MoreButton } from "../../../ui/buttons";
import { Loaded } from "../../../ui/notice";
import { Fold, HistoryRow, type Stat } from "../../../ui/parts";

export function streakStat(days: number): Stat {
  return [days, `${plural(days, "jour")} de suite`];
}

/** The rank and percentile of a settled attempt. A lone player has no percentile. */
export function rankStats({ attempt, players }: Day): Stat[] {
  if (!attempt?.rank) return [];
  const { rank, percentile } = attempt;
  const place: Stat = [ordinal(rank), `sur ${players.toLocaleString("fr")}`];
  return percentile === null ? [place] : [place, [`${percentile} %`, "des joueurs derrière toi"]];
}

export function DayLine(line: StandingProps) {
  return (
    <CardLink to={line.row}>
      <StandingLine {...line} />
    </CardLink>
  );
}

/** The list is read once the panel is opened. */
export function PastDays() {
  const [wanted, setWanted] = useState(false);
  const read = useRead("GET /daily/days", wanted ? {} : null);
  const days = read.pages.flatMap((page) => page.days);
  return (
    <Fold class="past-days" title="Défis passés" open={false} onToggle={() => setWanted(true)}>
      <Loaded read={read} inline waiting={<p class="remark">Un instant…</p>}>
        {() =>
          days.length ? (
            <ol class="history-list">{days.map(pastDay)}</ol>
          ) : (
            <p class="remark">Aucun pour l’instant : le premier sera là demain.</p>
          )
        }
      </Loaded>
      <MoreButton read={read} />
    </Fold>
  );
}

function pastDay({ day, players, attempt }: Day) {
  return (
    <HistoryRow
      key={day}
      href={`/defi/${day}`}
      what={[dayAndMonth(day), count(players, "joueur")]}
      how={
        attempt?.rank
          ? [count(attempt.score ?? 0, "point"), ordinal(attempt.rank)]
          : ["", "Pas joué"]
      }
    />
  );
}
