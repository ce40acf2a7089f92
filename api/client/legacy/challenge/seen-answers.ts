// Remembers how many players each challenge had when this browser last showed it.
import type { OwnChallenge } from "../server/protocol";
import { StoredList } from "../server/stored-list";
import { StoredText } from "../server/stored-text";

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
