// A club's month on one page, to read, print or download: its table, and its matches.
import { dateAndTime, monthName } from "../../../game/french/dates";
import { count, ordinal } from "../../../game/french/numbers";
import { sortedBy } from "../../../game/sorted";
import { clubPage, matchPage, roomPage } from "../../../game/urls";
import { SeasonRule, SeasonTable } from "../../../round/match/tables";
import { Name } from "../../../round/players/names";
import { useShortlist } from "../../../round/players/shortlist";
import { type Read, useRead } from "../../../server/cache";
import type { ClubSeason } from "../../../server/protocol";
import { query, setQuery } from "../../../site/address";
import { publicLink } from "../../../site/facts";
import { useMe } from "../../../site/signed-in";
import type { Act } from "../../../ui/action";
import { ActionButton, download, PrintButton, ShareButton } from "../../../ui/buttons";
import { Menu } from "../../../ui/fields";
import { Icon, type IconName } from "../../../ui/icons";
import { Loaded, Notice } from "../../../ui/notice";
import { Panel, type Parent, Spoken } from "../../../ui/parts";
import { NextMatch } from "./next-match";
import { MISHAPS, mishapsOf } from "./wording";

const OPTIONS = { every: 60_000, keepLast: true };

/** For the room's members, who can open each match. */
export function RoomSeason({ code }: { code: string }) {
  const read = useRead("GET /rooms/{code}/season", { code, month: query().mois ?? null }, OPTIONS);
  const save = (month: string) =>
    download("GET /rooms/{code}/season.csv", { code, month }, `saison-${month}.csv`);
  return <SeasonPage read={read} save={save} member={{ code, id: useMe().player_id }} />;
}

/** For anyone. It needs no player, and never learns the room's code. */
export function PublicSeason({ club_id }: { club_id: string }) {
  const about = { club_id, month: query().mois ?? null };
  const read = useRead("GET /clubs/{club_id}/season", about, OPTIONS);
  const save = (month: string) =>
    download("GET /clubs/{club_id}/season.csv", { club_id, month }, `saison-${month}.csv`);
  return <SeasonPage read={read} save={save} member={null} />;
}

interface Props {
  readonly save: (month: string) => Act;
  readonly member: { readonly code: string; readonly id: string } | null;
}

function SeasonPage({ read, ...props }: Props & { read: Read<ClubSeason> }) {
  const { member } = props;
  const text = member
    ? "Cette saison est réservée aux membres du salon."
    : "Ce lien est incomplet, ou ce club ne publie plus sa saison.";
  const closed = (
    <Notice dice="CHUT" title="Rien à voir ici" text={text}>
      <a class="button primary" href={member ? roomPage(member.code) : "/"}>
        {member ? "Aller au salon" : "Retour à l’accueil"}
      </a>
    </Notice>
  );
  const noSuchMonth = (
    <Notice dice="HEIN" title="Mois introuvable" text="Le lien est peut-être incomplet.">
      <a class="button primary" href={location.pathname}>
        Voir ce mois-ci
      </a>
    </Notice>
  );
  return (
    <Loaded read={read} refusals={{ secret: closed, not_found: closed, bad_request: noSuchMonth }}>
      {(season) => <Sheet of={season} {...props} />}
    </Loaded>
  );
}

function Sheet({ of: season, save, member }: Props & { of: ClubSeason }) {
  const { name, month, months, club_id, best, calendar, standings, matches } = season;
  const { shown, search, more } = useShortlist(standings, member?.id);
  const own = standings.find(({ player_id }) => player_id === member?.id);
  const isPlayed = standings.length > 0;
  const facts = isPlayed ? [count(matches.length, "match"), count(standings.length, "joueur")] : [];
  return (
    <div class="sheet document season">
      <header>
        <h2 dir="auto">{name ?? "Le club"}</h2>
        <p>
          {[`Saison de ${monthName(month)}`.replace(/de (?=[ao])/, "d’"), ...facts].join(" · ")}
        </p>
      </header>
      {months.some((other) => other !== month) && (
        <Menu
          title="Saison"
          among={months.includes(month) ? months : [month, ...months]}
          label={monthName}
          value={month}
          onChange={(mois) => setQuery({ mois }, "pushState")}
        />
      )}
      <div class="actions">
        {isPlayed && <PrintButton class="button primary" />}
        {isPlayed && (
          <ActionButton act={save(month)}>
            <Icon name="download" />
            Tableur (CSV)
          </ActionButton>
        )}
        {member && club_id && (
          <ShareButton label="Lien public" text={publicLink(clubPage(club_id))} />
        )}
        {member && (
          <a class="button" href={roomPage(member.code)}>
            Aller au salon
          </a>
        )}
      </div>
      {calendar.starts_at !== null && (
        <Panel title="Prochain match">
          <NextMatch of={calendar} />
        </Panel>
      )}
      <Panel title="Classement">
        {search && own && (
          <p>
            Tu es {ordinal(own.rank)}, avec {count(own.points, "point")}.
          </p>
        )}
        {search}
        {isPlayed ? (
          <SeasonTable rows={shown} among={standings} me={member?.id} counted="Matchs" />
        ) : (
          <p>Aucun match n’a été joué ce mois-ci.</p>
        )}
        {more}
        <SeasonRule each="match" best={best} />
      </Panel>
      <Matches of={season} code={member?.code} />
    </div>
  );
}

/** The month's matches, latest first, with those that were called off. */
function Matches({ of: season, code }: { of: ClubSeason; code: string | undefined }) {
  function played(match: ClubSeason["matches"][number]) {
    const { started_at, winners, winning_teams } = match;
    const [icon, title] = winning_teams.length
      ? (["star", "Meilleur total"] as const)
      : (["crown", "Vainqueur"] as const);
    const facts = [
      count(match.rounds, "manche"),
      count(match.players, "joueur"),
      ...mishapsOf(match),
    ];
    const date = dateAndTime(started_at);
    const line = (
      <li key={match.match}>
        {code ? <a href={matchPage(code, match.match)}>{date}</a> : <b>{date}</b>}
        {winning_teams.map((team) => (
          <Honour key={team} icon="crown" title="Équipe gagnante">
            Les {team}
          </Honour>
        ))}
        {winners.map((winner) => (
          <Honour key={winner.player_id} icon={icon} title={title}>
            <Name of={winner} among={season.standings} />
          </Honour>
        ))}
        <small>{facts.join(" · ")}</small>
      </li>
    );
    return { at: started_at, line };
  }
  function missed(at: number) {
    const line = (
      <li key={at}>
        <b>{dateAndTime(at)}</b>
        <small>{MISHAPS.missed} : le site était en panne</small>
      </li>
    );
    return { at, line };
  }
  const all = [...season.matches.map(played), ...season.missed.map(missed)];
  return (
    all.length > 0 && (
      <Panel class="season-matches" title="Les matchs">
        <ol>{sortedBy(all, ({ at }) => -at).map(({ line }) => line)}</ol>
      </Panel>
    )
  );
}

function Honour({ icon, title, children }: Parent & { icon: IconName; title: string }) {
  return (
    <p title={title}>
      <Icon name={icon} />
      <Spoken>{title} :</Spoken>
      {children}
    </p>
  );
}
