import type { Clock } from "../server/clock";
import type { Round } from "../server/protocol";
import { type HareScore, type Level, needsHares, Rivals } from "./rivals";

/** Gives the scores that a player's hares have right now, or none if there are people enough. */
export type LiveRivals = (people: number, ownScore: number) => HareScore[];

export function liveRivals(round: Round, clock: Clock, rating: Level | null): LiveRivals {
  const { hares, starts_at, ends_at } = round;
  const rivals = new Rivals(hares, (ends_at ?? starts_at) - starts_at, rating);
  return (people, ownScore) =>
    needsHares(people) ? rivals.scoresAt(clock.now() - starts_at, ownScore) : [];
}
