import { count } from "../../game/french/numbers";
import { WordButton, WordChip } from "../../round/meanings/word-chip";
import { Avatar, Name, nameAsText } from "../../round/players/names";
import type { ComparedWord, Comparison, Player } from "../../server/protocol";
import { Panel, Spoken } from "../../ui/parts";

/** Up to this many players, every list starts open, and a shared word shows each of its finders. */
const FEW_PLAYERS = 4;

/** A challenge word by word: what each player alone found, the reader first, then what several did. */
export function ComparisonPanel({ of, readerId }: { of: Comparison; readerId: string | null }) {
  const { players } = of;
  const areFew = players.length <= FEW_PLAYERS;
  const unique = of.words.filter(({ finders }) => finders.length === 1);
  const shared = of.words.filter(({ finders }) => finders.length > 1);
  const alone = players
    .map((player) => {
      const words = unique.filter(({ finders }) => finders[0] === player.player_id);
      const points = words.reduce((sum, word) => sum + word.points, 0);
      return { player, words, points, isReader: player.player_id === readerId };
    })
    .filter(({ words, isReader }) => words.length > 0 || isReader)
    .sort((a, b) => Number(b.isReader) - Number(a.isReader) || b.points - a.points);

  const chips = (words: readonly ComparedWord[]) => (
    <p class="chips">
      {words.length === 0 && "Aucun mot."}
      {words.map((word) => (
        <WordButton key={word.key} word={word}>
          <WordChip word={word}>{word.finders.length > 1 && finders(word, players)}</WordChip>
        </WordButton>
      ))}
    </p>
  );
  return (
    <Panel class="comparison" title="Mot à mot">
      {alone.map(({ player, words, points, isReader }) => (
        <details key={player.player_id} open={isReader || areFew}>
          <summary>
            <Avatar of={player} /> Rien que{" "}
            {isReader ? <span>toi</span> : <Name of={player} among={players} />}{" "}
            <small>{count(points, "point")}</small>
          </summary>
          {chips(words)}
        </details>
      ))}
      <details open={areFew}>
        <summary>
          En commun <small>{count(shared.length, "mot")}</small>
        </summary>
        {chips(shared)}
      </details>
    </Panel>
  );
}

/** In a duel, they go without saying. */
function finders(word: ComparedWord, players: readonly Player[]) {
  const who = players.filter(({ player_id }) => word.finders.includes(player_id));
  if (players.length > FEW_PLAYERS) return <small> ×{who.length}</small>;
  if (players.length <= 2) return null;
  const names = who.map((finder) => nameAsText(finder, players)).join(", ");
  return [...who.map((finder) => <Avatar of={finder} />), <Spoken>, par {names}</Spoken>];
}
