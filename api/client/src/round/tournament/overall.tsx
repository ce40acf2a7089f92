// Where a tournament stands after one of its rounds: its standings, and at the end its ceremony.
import { render } from "preact";

import { count } from "../../game/french/numbers";
import { tournamentPage } from "../../game/urls";
import type { MatchRow, TournamentStandings } from "../../server/protocol";
import { Panel, type Parent } from "../../ui/parts";
import { HareLine } from "../hares/hare";
import { haresAround, needsHares, rowsWithHares } from "../hares/rivals";
import { Ceremony } from "../match/ceremony";
import { ClimbMark } from "../match/standings";
import { StandingLine } from "../players/names";
import { mishaps } from "./wording";

const ROWS = 6;

/** For `in-break.tsx`. */
export function drawOverall(of: TournamentStandings, into: Element): void {
  render(<Overall of={of} />, into);
}

export function Overall({ of }: { of: TournamentStandings }) {
  const more = of.players > 0 && (
    <a class="more-link" href={tournamentPage(of.tournament_id)} target="_blank">
      Tout le classement du tournoi
    </a>
  );
  return (
    <div class="match-news overall">
      {of.finished && <TournamentCeremony of={of}>{more}</TournamentCeremony>}
      {(!of.finished || needsHares(of.players)) && (
        <Panel title="Au général" note={`après ${count(of.counted, "manche")}`}>
          <FirstPlaces of={of} />
          {!of.finished && <Mishaps of={of} />}
          {!of.finished && more}
        </Panel>
      )}
      <h2 class="last-round">Et dans cette manche…</h2>
    </div>
  );
}

export function TournamentCeremony({ of, children }: Parent & { of: TournamentStandings }) {
  return (
    <Ceremony of={of} own={of.me} players={Math.max(of.players, of.me?.rank ?? 0)} noun="tournoi">
      <Mishaps of={of} />
      {children}
    </Ceremony>
  );
}

export function Mishaps({ of }: { of: TournamentStandings }) {
  return mishaps(of) ? <p class="remark">{mishaps(of)}</p> : null;
}

/** With the reader's own row, and hares to race if there are few people. */
function FirstPlaces({ of: { standings, me, hares, players } }: { of: TournamentStandings }) {
  const scored = (row: MatchRow) => ({ ...row, score: row.total });
  const [top, own] = [standings.map(scored), me && scored(me)];
  const among = own ? [own, ...top] : top;
  const rivals = needsHares(players) ? haresAround(hares, (own ?? top[0])?.score ?? 0) : [];
  return (
    <ol>
      {rowsWithHares(top, own, rivals, ROWS).map((row) => {
        const player = "rank" in row && among.find((each) => each.player_id === row.player_id);
        return (
          <li>
            {player && (
              <StandingLine row={player} among={among} own={player === own}>
                <ClimbMark of={player} />
              </StandingLine>
            )}
            {"name" in row && <HareLine {...row} />}
          </li>
        );
      })}
    </ol>
  );
}
