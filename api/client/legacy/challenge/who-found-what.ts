import type { ComparedWord, Comparison, Player } from "../server/protocol";

export interface WhoFoundWhat {
  /** The words that one player alone found: the reader's first, then by their points. */
  readonly alone: readonly { player: Player; words: ComparedWord[]; points: number }[];
  readonly shared: readonly ComparedWord[];
}

/** Of the other players, those with no word of their own are left out. */
export function whoFoundWhat(
  { players, words }: Pick<Comparison, "players" | "words">,
  readerId: string | null,
): WhoFoundWhat {
  const isReader = ({ player }: { player: Player }) => Number(player.player_id === readerId);
  const unique = words.filter(({ finders }) => finders.length === 1);
  const alone = players
    .map((player) => {
      const own = unique.filter(({ finders }) => finders[0] === player.player_id);
      return { player, words: own, points: own.reduce((sum, word) => sum + word.points, 0) };
    })
    .filter((each) => each.words.length > 0 || isReader(each))
    .sort((a, b) => isReader(b) - isReader(a) || b.points - a.points);
  return { alone, shared: words.filter(({ finders }) => finders.length > 1) };
}
