// The news of a player's challenges: which of it this browser has shown, and how it is told.
import { count, ordinal } from "../../game/french/numbers";
import type { OwnChallenge } from "../../server/protocol";
import { StoredList } from "../../server/stored-list";
import { StoredText } from "../../server/stored-text";
import { isolatedName } from "../players/names";

/** How many players a challenge had when it was last shown. */
type Seen = Pick<OwnChallenge, "code" | "players">;

const MAX_CHALLENGES = 100;
const seen = new StoredList<Seen>(new StoredText("localStorage", "chasse.answers"), MAX_CHALLENGES);

export function markAnswersSeen({ code, players }: Seen): void {
  seen.write([...seen.read().filter((each) => each.code !== code), { code, players }]);
}

export function hasUnseenNews({ code, players, latest_answer, offer }: OwnChallenge): boolean {
  const before = seen.read().find((each) => each.code === code);
  return (!!offer && !before) || (!!latest_answer && players > (before?.players ?? 0));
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
