// One tournament, before, during and after it.
import { dateAndTime } from "../../game/french/dates";
import { count } from "../../game/french/numbers";
import { replayPage, resultsPage } from "../../game/urls";
import { HareLine } from "../../round/hares/hare";
import { ScoresByRound } from "../../round/match/tables";
import { oncePerPlayer } from "../../round/players/ranked";
import { Mishaps, TournamentCeremony } from "../../round/tournament/overall";
import { mishaps } from "../../round/tournament/wording";
import { type PagedRead, useRead } from "../../server/cache";
import type { TournamentStandings } from "../../server/protocol";
import { MoreButton } from "../../ui/buttons";
import { Icon } from "../../ui/icons";
import { Loaded, Notice } from "../../ui/notice";
import { Panel, Spoken } from "../../ui/parts";
import { Rendezvous } from "./rendezvous";

const POLL_MS = 10_000;

const TO_THE_OTHERS = (
  <a class="button primary" href="/tournois">
    Voir les autres tournois
  </a>
);

export function TournamentPage({ id }: { id: string }) {
  const read = useRead(
    "GET /tournaments/{tournament_id}",
    { tournament_id: id },
    { every: (latest) => !latest?.finished && POLL_MS },
  );
  const unknown = (
    <Notice dice="VIDE" title="Pas de tournoi ici" text={read.error?.message ?? ""}>
      {TO_THE_OTHERS}
    </Notice>
  );
  return (
    <Loaded read={read} refusals={{ unknown_tournament: unknown }}>
      {(of) => (
        <div class="sheet document tournaments">
          <header>
            <h2 dir="auto">{of.name}</h2>
            <p>
              {dateAndTime(of.starts_at)}
              {of.players > 0 && ` · ${count(of.players, "joueur")}`}
            </p>
          </header>
          {of.state === "called_off" ? (
            <Notice dice="STOP" title="Ce tournoi n’a pas lieu" text={mishaps(of)}>
              {TO_THE_OTHERS}
            </Notice>
          ) : (
            <Progress of={of} read={read} />
          )}
        </div>
      )}
    </Loaded>
  );
}

function Progress({ of, read }: { of: TournamentStandings; read: PagedRead<TournamentStandings> }) {
  const pages = read.pages.flatMap(({ standings }) => standings);
  const rows = oncePerPlayer(of.me ? [...pages, of.me] : pages);
  return (
    <>
      {of.finished ? <TournamentCeremony of={of} /> : <Rendezvous of={of} />}
      {!of.finished && <Mishaps of={of} />}
      {rows.length > 0 && (
        <Panel title="Classement">
          <ScoresByRound
            rows={rows.map((row) => ({ ...row, scores: row.scores.slice(0, of.counted) }))}
            roundIds={of.round_ids.slice(0, of.counted)}
            me={of.me?.player_id}
            isPublic
          />
          <MoreButton read={read} />
        </Panel>
      )}
      {of.counted > 0 && (
        <>
          <Panel title="Les lièvres" note="hors classement">
            <ol>
              {[...of.hares].reverse().map((hare) => (
                <li key={hare.name}>
                  <HareLine {...hare} />
                </li>
              ))}
            </ol>
          </Panel>
          <Panel class="tournament-rounds" title="Les manches">
            <ol>{of.round_ids.slice(0, of.counted).map(roundRow)}</ol>
          </Panel>
        </>
      )}
      <a class="more-link" href="/tournois">
        La saison et les autres tournois
      </a>
    </>
  );
}

function roundRow(roundId: string, index: number) {
  const which = <Spoken> (manche {index + 1})</Spoken>;
  return (
    <li key={roundId}>
      <b>Manche {index + 1}</b>
      <a class="button small" href={resultsPage(roundId)}>
        Résultats{which}
      </a>
      <a class="button small" href={replayPage(roundId)}>
        <Icon name="play" />
        Revoir{which}
      </a>
    </li>
  );
}
