// A match's words: by grid, and by player.
import { Grid } from "../../../game/grid";
import { Board } from "../../../round/board/board";
import { Line, PlayersWords, Words } from "../../../round/lists/printed-words";
import { foundBy } from "../../../round/lists/weeks-words";
import type {
  MatchRow,
  MatchStandings,
  MatchWords,
  Player,
  RoundWords,
} from "../../../server/protocol";
import { Panel, Spoken } from "../../../ui/parts";

interface Props {
  readonly match: MatchStandings;
  readonly words: MatchWords;
}

export const everyoneIn = ({ standings, silent }: MatchStandings) => [...standings, ...silent];

const titleOf = ({ round_id }: RoundWords, { round_ids }: MatchStandings) =>
  `Manche ${round_ids.indexOf(round_id) + 1}`;

/** Each grid, with the week's words and the best common words that nobody found. */
export function Grids({ match, words }: Props) {
  function section(round: RoundWords) {
    const sheets = Object.values(round.found);
    const asked = round.asked.map((word) => {
      const finders = sheets.filter((found) => found.includes(word)).length;
      return `${word} (${foundBy(finders, sheets.length).toLowerCase()})`;
    });
    return (
      <section key={round.round_id}>
        <Board grid={new Grid(round.grid)} />
        <h3>{titleOf(round, match)}</h3>
        {asked.length > 0 && <Line title="Mots de la semaine">{asked.join(", ")}</Line>}
        <Line title="Beaux mots que personne n’a trouvés">
          <Words of={round.best_missed} none="aucun !" />
        </Line>
      </section>
    );
  }
  return (
    <Panel class="match-grids" title="Les grilles">
      {words.rounds.map(section)}
    </Panel>
  );
}

/** The week's words are in bold, and cancelled ones are struck through. */
export function WordsByPlayer({ of, match, words }: Props & { of: readonly MatchRow[] }) {
  function line(round: RoundWords, { player_id }: Player) {
    const found = round.found[player_id]?.map((word) => {
      const text = round.asked.includes(word) ? <b>{word}</b> : word;
      if (!round.cancelled[player_id]?.includes(word)) return text;
      return (
        <s>
          {text}
          <Spoken> (barré)</Spoken>
        </s>
      );
    });
    return (
      found && (
        <Line key={round.round_id} title={titleOf(round, match)}>
          <Words of={found} />
        </Line>
      )
    );
  }
  return (
    <PlayersWords of={of} among={everyoneIn(match)} points={({ total }) => total}>
      {(player) => words.rounds.map((round) => line(round, player))}
    </PlayersWords>
  );
}
