// All of a match on one page, to read, print or download.
import { dateAndTime } from "../../../game/french/dates";
import { count } from "../../../game/french/numbers";
import { byName } from "../../../game/standings";
import { matchPage, roomPage, seasonPage } from "../../../game/urls";
import { Awards } from "../../../round/match/awards";
import { ScoresByRound } from "../../../round/match/tables";
import { ownFinish } from "../../../round/match/wording";
import { Name } from "../../../round/players/names";
import { isCrowd, useShortlist } from "../../../round/players/shortlist";
import { type Read, useRead } from "../../../server/cache";
import type { MatchStandings, MatchWords } from "../../../server/protocol";
import { queryParam } from "../../../site/facts";
import { useMe } from "../../../site/signed-in";
import { ActionButton, download, PrintButton } from "../../../ui/buttons";
import { Icon } from "../../../ui/icons";
import { Loaded, Notice } from "../../../ui/notice";
import { Panel } from "../../../ui/parts";
import { mishapsOf } from "../club/wording";
import { TeamSheet } from "../teams/team-sheet";
import { everyoneIn, Grids, WordsByPlayer } from "./word-panels";

/** Slow, since a whole class may keep the page open. Coming back to the tab reads it at once. */
const POLL_MS = 20_000;
/** A weekly club has dozens of matches. The nearest have a tab, and its season leads to the others. */
const MAX_TABS = 4;

/** Shows the match that the URL names, or else the latest that has a round, and stays on it. */
export function MatchPage({ code }: { code: string }) {
  const named = Number(queryParam("match"));
  const current = useRead("GET /rooms/{code}/standings", named ? null : { code }, {
    fresh: "fixed",
  });
  const { match: latest = 0, round_ids = [] } = current.data ?? {};
  const match = named || (round_ids.length === 0 && latest > 1 ? latest - 1 : latest);
  const chosen = useRead("GET /rooms/{code}/standings", match ? { code, match } : null, {
    every: POLL_MS,
  });
  const read = match ? chosen : current;
  return (
    <Loaded read={read} refusals={refusals(code, read)}>
      {(standings) => <Sheet code={code} of={standings} />}
    </Loaded>
  );
}

function refusals(code: string, { error }: Read<unknown>) {
  const notice = (
    <Notice dice="OUPS" title="Rien à voir ici" text={error?.message ?? ""}>
      <a class="button primary" href={roomPage(code)}>
        Aller au salon
      </a>
    </Notice>
  );
  return { secret: notice, unknown_match: notice };
}

function Sheet({ code, of }: { code: string; of: MatchStandings }) {
  const { match, matches, round_ids, standings } = of;
  const since = [round_ids, ...standings.map(({ scores }) => scores)].join();
  const read = useRead("GET /rooms/{code}/words", { code, match }, { since, keepLast: true });
  const save = download(
    "GET /rooms/{code}/standings.csv",
    { code, match },
    `match-${code}-${match}.csv`,
  );
  const isPlayed = everyoneIn(of).length > 0;
  const tabs = Math.min(matches, MAX_TABS);
  const firstTab = Math.max(1, Math.min(match - 2, matches - tabs + 1));
  const tab = (number: number) => (
    <a
      key={number}
      href={matchPage(code, number)}
      aria-current={number === match ? "page" : undefined}
    >
      Match {number}
    </a>
  );
  const sheet = (words: MatchWords) => (
    <div class="sheet document">
      <header>
        <h2 dir="auto">{of.name ?? `Salon ${code}`}</h2>
        <p>{subtitle(of, words)}</p>
      </header>
      {matches > 1 && (
        <nav class="periods" aria-label="Matchs du salon">
          {Array.from({ length: tabs }, (_, index) => tab(firstTab + index))}
        </nav>
      )}
      <div class="actions">
        {isPlayed && <PrintButton class="button primary" />}
        {isPlayed && (
          <ActionButton act={save}>
            <Icon name="download" />
            Tableur (CSV)
          </ActionButton>
        )}
        {of.club && (
          <a class="button" href={seasonPage(code)}>
            La saison
          </a>
        )}
        <a class="button" href={roomPage(code)}>
          Aller au salon
        </a>
      </div>
      {isPlayed ? (
        <>
          <TeamSheet of={of} />
          <Awards of={of} />
          <Players of={of} words={words} />
          <Grids match={of} words={words} />
        </>
      ) : (
        <p class="panel">Les résultats s’afficheront ici après la première manche.</p>
      )}
    </div>
  );
  return <Loaded read={read}>{sheet}</Loaded>;
}

function subtitle(of: MatchStandings, { rounds }: MatchWords): string {
  const { match, finished, standings } = of;
  const facts = rounds[0]
    ? [
        dateAndTime(rounds[0].starts_at),
        count(rounds.length, "manche"),
        count(standings.length, "joueur"),
      ]
    : [];
  return [`Match ${match}${finished ? "" : " en cours"}`, ...facts, ...mishapsOf(of)].join(" · ");
}

/** The scores, then the words of those who are listed. */
function Players({ of, words }: { of: MatchStandings; words: MatchWords }) {
  const { standings, silent } = of;
  const me = useMe().player_id;
  const { shown, search, more } = useShortlist(standings, me);
  const own = standings.find(({ player_id }) => player_id === me);
  const among = everyoneIn(of);
  return (
    <>
      <Panel title="Classement">
        {search && own && of.finished && <p>{ownFinish(own, standings.length)}</p>}
        {search}
        <ScoresByRound rows={shown} roundIds={of.round_ids} among={among} me={me} />
        {more}
        {silent.length > 0 && (
          <p class="silent">
            Aucun mot envoyé :{" "}
            {isCrowd(silent)
              ? count(silent.length, "joueur")
              : byName(silent).map((player) => (
                  <Name key={player.player_id} of={player} among={among} />
                ))}
          </p>
        )}
      </Panel>
      {words.left_over.length > 0 && (
        <p class="panel">
          <b>Mots de ta liste {of.finished ? "jamais" : "pas encore"} cachés, faute de place : </b>
          <span translate={false}>{words.left_over.join(", ")}</span>.
        </p>
      )}
      {shown.length > 0 && <WordsByPlayer of={shown} match={of} words={words} />}
    </>
  );
}
