// Remembers each solo round that was begun in this browser until its results have been shown, so
// that a round that ends while the player is away does not simply vanish.
import type { Player, Round } from "../../server/protocol";
import { StoredList } from "../../server/stored-list";
import { StoredText } from "../../server/stored-text";

export type Begun = Pick<Round, "round_id" | "mode" | "ends_at"> & Pick<Player, "player_id">;

const MAX_ROUNDS = 10;
const begun = new StoredList<Begun>(new StoredText("localStorage", "chasse.begun"), MAX_ROUNDS);

export function rememberBegun({ player_id }: Player, { round_id, mode, ends_at }: Round): void {
  const others = begun.read().filter((round) => round.mode !== mode);
  begun.write([...others, { player_id, round_id, mode, ends_at }]);
}

/** Returns the remembered round that `matches`, if any, and forgets it. */
export function takeBegun(me: Player, matches: (round: Begun) => boolean): Begun | undefined {
  const rounds = begun.read();
  const taken = rounds.find((round) => round.player_id === me.player_id && matches(round));
  begun.write(rounds.filter((round) => round !== taken));
  return taken;
}

export function endedWithoutYou({ ends_at }: Begun): string {
  return ends_at === null
    ? "Ta dernière grille s’est terminée sans toi : après 24 heures de pause, ou depuis un autre écran."
    : "Ta dernière manche s’est terminée en ton absence.";
}
