// The French sentences about a challenge.
import { count, ordinal } from "../french/numbers";
import { isolatedName } from "../players/avatar-and-name";
import type { Challenge, OwnChallenge } from "../server/protocol";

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

/** A rematch to play, or else the latest answer and where it leaves the reader. */
export function newsText(challenge: OwnChallenge): string {
  const { offer, latest_answer: answer, score, rank, players, asked_count, name } = challenge;
  if (offer) return `${isolatedName(offer.by)} propose une revanche. À toi !`;
  if (!answer) return "";
  const [who, points] = [isolatedName(answer), count(answer.score, "point")];
  if (asked_count > 0) return `${who} a rendu ${name ? `« ${name} »` : "le devoir"} : ${points}.`;
  const news = `${who} a répondu :`;
  if (score === null || rank === null) return `${news} ${points}. À toi !`;
  if (players > 2) return `${news} ${points}. Tu es ${ordinal(rank)} sur ${players}.`;
  if (score === answer.score) return `${news} égalité, ${score} partout !`;
  return `${news} ${rank === 1 ? "tu gagnes" : "tu perds"} ${score} à ${answer.score}.`;
}
