// A shared grid as its teacher sees it: the link to hand out, who has played, and their words.
import { useEffect } from "preact/hooks";

import { dateAndTime, shortDateAndTime } from "../../../game/french/dates";
import { count } from "../../../game/french/numbers";
import { Grid } from "../../../game/grid";
import { byName } from "../../../game/standings";
import { challengePage } from "../../../game/urls";
import { Board } from "../../../round/board/board";
import { LeftOver } from "../../../round/lists/list-field";
import { Line, PlayersWords, Words } from "../../../round/lists/printed-words";
import { hiddenWords, WeeksWordsPanel } from "../../../round/lists/weeks-words";
import { Name } from "../../../round/players/names";
import { oncePerPlayer } from "../../../round/players/ranked";
import { GridSuspects } from "../../../round/players/suspects";
import { markAnswersSeen } from "../../../round/solo/challenge-news";
import { allOf, useRead } from "../../../server/cache";
import type { Challenge, Comparison, Player, Solution } from "../../../server/protocol";
import { publicLink, roundLength, siteAddress } from "../../../site/facts";
import { PrintButton, ShareButton } from "../../../ui/buttons";
import { Loaded } from "../../../ui/notice";
import { Panel, ScoreTable, Spoken } from "../../../ui/parts";
import { CHALLENGE_REFUSALS } from "../notices";
import { HomeworkButton } from "./set-homework";
import { DeadlineButton, PupilButtons, RemovedPupils } from "./teacher-tools";

const POLL_MS = 20_000;
const STILL_SECRET =
  "Jusqu’à la date limite, les résultats sont réservés à la personne qui a donné ce devoir.";

export function HomeworkPage({ code }: { code: string }) {
  const read = useRead("GET /challenges/{code}", { code }, { every: POLL_MS, allPages: true });
  const ranking = byName(oncePerPlayer(read.pages.flatMap((page) => page.ranking)));
  return (
    <Loaded read={read} refusals={CHALLENGE_REFUSALS}>
      {(challenge) => <Sheet of={{ ...challenge, ranking }} />}
    </Loaded>
  );
}

function Sheet({ of }: { of: Challenge }) {
  const { code, over, asked_count, players } = of;
  useEffect(() => markAnswersSeen(of), [players]);
  const nobody = players === 0 && (over ? "Personne." : "Personne pour l’instant.");
  const remark = !of.words_open && asked_count > 0 ? STILL_SECRET : nobody;
  return (
    <div class="sheet document homework">
      <header>
        <h2 dir="auto">{of.name ?? "Devoir à la maison"}</h2>
        <p>
          {over ? "Clos depuis le" : "À jouer avant le"} {dateAndTime(of.ends_at)}.{" "}
          {asked_count > 0 && hiddenWords(asked_count)}
        </p>
      </header>
      {!over && <LinkPanel page={challengePage(code)} />}
      <LeftOver words={of.left_over}>
        <HomeworkButton label="Un autre devoir pour la suite" words={of.left_over} size={of.size} />
      </LeftOver>
      <Panel title="Qui a joué" note={count(players, "joueur")}>
        {of.ranking.length > 0 && <Table of={of} />}
        {remark && <p class="remark">{remark}</p>}
      </Panel>
      {of.is_teacher && of.words_open && <GridSuspects code={code} players={players} />}
      {of.is_teacher && of.removed.length > 0 && <RemovedPupils of={of} />}
      {of.words_open && <WordPanels of={of} />}
      <div class="actions">
        <PrintButton />
        {!over && of.is_teacher && <DeadlineButton of={of} />}
        <a class="button" href={challengePage(code)}>
          Voir côté élève
        </a>
      </div>
    </div>
  );
}

function LinkPanel({ page }: { page: string }) {
  return (
    <Panel class="homework-link" title="Le lien à donner">
      <p translate={false}>
        {siteAddress().host}
        <span>{page}</span>
      </p>
      <ShareButton class="button primary" label="Partager le lien" text={publicLink(page)} />
      <p class="remark">
        Un essai de {roundLength()} par élève. Chacun donne d’abord son prénom, qui ne sort pas du
        devoir.
      </p>
    </Panel>
  );
}

function Table({ of: { code, ranking, asked_count, is_teacher } }: { of: Challenge }) {
  const tools = is_teacher && <Spoken>Actions</Spoken>;
  const titles = ["Joueur", asked_count > 0 && "Liste", "Mots", "Points", tools];
  return (
    <ScoreTable label="Résultats de chacun" titles={titles.filter(Boolean)}>
      {ranking.map((row) => (
        <tr key={row.player_id}>
          <th scope="row">
            <div class="pupil">
              <Name of={row} among={ranking} />
              <small>{shortDateAndTime(row.ended_at)}</small>
            </div>
          </th>
          {asked_count > 0 && (
            <td>
              <b>{`${row.asked_found}/${asked_count}`}</b>
            </td>
          )}
          <td>{row.words}</td>
          <td>{row.score}</td>
          {is_teacher && <PupilButtons code={code} pupil={row} />}
        </tr>
      ))}
    </ScoreTable>
  );
}

function WordPanels({ of: { code, players, ranking } }: { of: Challenge }) {
  const read = allOf(
    useRead(
      "GET /challenges/{code}/words",
      { code },
      { since: `${players} handed in`, keepLast: true },
    ),
    useRead("GET /challenges/{code}/solution", { code }, { fresh: "fixed" }),
  );
  return (
    <Loaded read={read} inline>
      {([comparison, solution]) => (
        <>
          {comparison.asked.length > 0 && (
            <WeeksWordsPanel asked={{ words: comparison.asked, players }} />
          )}
          {players > 0 && (
            <PlayersWords of={ranking} among={ranking} points={({ score }) => score}>
              {(pupil) => wordsOf(pupil, comparison)}
            </PlayersWords>
          )}
          <SolutionPanel {...solution} />
        </>
      )}
    </Loaded>
  );
}

/** The week's words are in bold. */
function wordsOf({ player_id }: Player, { words, asked }: Comparison) {
  const own = words
    .filter(({ finders }) => finders.includes(player_id))
    .map(({ key, display }) =>
      asked.some(({ word }) => word.key === key) ? <b>{display}</b> : display,
    );
  return (
    <p>
      <Words of={own} />
    </p>
  );
}

/** Folded, since a teacher may show this page to the class for its link. */
function SolutionPanel({ grid, words }: Solution) {
  const fit = words.filter(({ crude }) => !crude);
  const line = (title: string, common: boolean) => (
    <Line title={title}>
      <Words of={fit.filter((word) => word.common === common).map(({ display }) => display)} />
    </Line>
  );
  return (
    <details class="panel match-grids">
      <summary>La grille et ses {count(fit.length, "mot")}</summary>
      <section>
        <Board grid={new Grid(grid)} />
        {line("Mots courants", true)}
        {line("Autres mots", false)}
      </section>
    </details>
  );
}
