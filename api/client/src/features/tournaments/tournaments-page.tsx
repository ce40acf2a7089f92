// The next tournament, the month's season, and the tournaments gone by.
import { monthName, shortDateAndTime } from "../../game/french/dates";
import { count } from "../../game/french/numbers";
import { tournamentPage } from "../../game/urls";
import { SeasonRule, SeasonTable } from "../../round/match/tables";
import { isolatedName } from "../../round/players/names";
import { oncePerPlayer } from "../../round/players/ranked";
import { mishaps } from "../../round/tournament/wording";
import { useRead } from "../../server/cache";
import type { Tournament } from "../../server/protocol";
import { query, QueryLink } from "../../site/address";
import { MoreButton } from "../../ui/buttons";
import { Loaded } from "../../ui/notice";
import { HistoryRow, Panel } from "../../ui/parts";
import { Rendezvous } from "./rendezvous";

const POLL_MS = 30_000;

export function TournamentsPage() {
  const read = useRead("GET /tournaments", {}, { every: POLL_MS });
  const all = read.pages.flatMap(({ tournaments }) => tournaments);
  const next =
    all.find(({ state }) => state === "running") ??
    all.findLast(({ state }) => state === "planned");
  const others = all.filter((each) => each !== next);
  return (
    <Loaded read={read}>
      {() => (
        <>
          {next ? (
            <Rendezvous of={next}>
              <h2 dir="auto">{next.name}</h2>
            </Rendezvous>
          ) : (
            <p class="panel empty">Aucun tournoi n’est prévu pour l’instant.</p>
          )}
          <Season />
          {others.length > 0 && (
            <Panel title="Les autres tournois">
              <ol class="history-list">{others.map(row)}</ol>
              <MoreButton read={read} />
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}

function row(tournament: Tournament) {
  const { tournament_id, name, starts_at, state, first, tied, players } = tournament;
  const winner = first ? `${isolatedName(first)}${tied ? ", ex æquo" : ""}` : "";
  const outcome = { planned: "À venir", running: "En cours", called_off: "Annulé" }[
    state as string
  ];
  return (
    <HistoryRow
      key={tournament_id}
      href={tournamentPage(tournament_id)}
      what={[
        name,
        `${shortDateAndTime(starts_at)}${mishaps(tournament) && " · "}${mishaps(tournament)}`,
      ]}
      how={[outcome ?? winner, players ? count(players, "joueur") : ""]}
    />
  );
}

function Season() {
  const asked = /^2\d{3}-(0[1-9]|1[0-2])$/.exec(query().mois ?? "")?.[0] ?? null;
  const read = useRead("GET /tournaments/season", { month: asked }, { keepLast: true });
  return (
    <Loaded read={read} inline>
      {({ month, earlier, best, me }) => {
        const pages = read.pages.flatMap(({ standings }) => standings);
        const rows = oncePerPlayer(me ? [...pages, me] : pages);
        return (
          <Panel title="La saison" note={monthName(month)}>
            {rows.length > 0 ? (
              <SeasonTable rows={rows} me={me?.player_id} counted="Tournois" isPublic />
            ) : (
              <p class="empty">Aucun tournoi n’a été joué {asked ? "ce mois-là" : "ce mois-ci"}.</p>
            )}
            <MoreButton read={read} />
            <SeasonRule each="tournoi" best={best} />
            <p class="months">
              {earlier && (
                <QueryLink class="more-link" to={{ mois: earlier }}>
                  Saison précédente
                </QueryLink>
              )}
              {asked && (
                <QueryLink class="more-link" to={{ mois: null }}>
                  Saison en cours
                </QueryLink>
              )}
            </p>
          </Panel>
        );
      }}
    </Loaded>
  );
}
