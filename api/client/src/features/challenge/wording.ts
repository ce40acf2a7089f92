// The French sentences about a challenge.
import { count, ordinal } from "../../game/french/numbers";
import { isolatedName } from "../../round/players/names";
import type { Challenge } from "../../server/protocol";

/** Null while the reader has nobody to compare with. */
export function challengeHeadline({
  me,
  players,
  ranking,
}: Pick<Challenge, "me" | "players" | "ranking">): string | null {
  const other = ranking.find(({ player_id }) => player_id !== me?.player_id);
  if (!me || !other) return null;
  const rival = isolatedName(other);
  if (players === 2 && me.score === other.score) return `Égalité avec ${rival} !`;
  if (players === 2) return me.score > other.score ? `Tu bats ${rival} !` : `${rival} l’emporte`;
  if (me.rank > 1) return `Tu es ${ordinal(me.rank)} sur ${players}`;
  return other.rank === 1 ? "Égalité en tête !" : `Tu mènes, sur ${players} joueurs !`;
}

/** The message to send. It gives a score to beat, and nothing of the grid. */
export function invitationText(score: number | null, link: string): string {
  const dare = score
    ? `J’ai fait ${count(score, "point")} sur cette grille de Chasse aux mots. Tu fais mieux ?`
    : "Je te défie sur cette grille de Chasse aux mots !";
  return `${dare}\n${link}`;
}
