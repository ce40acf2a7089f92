// Chooses the hares that a player races, and fits them among the players' rows.
import { scoreAt } from "../../game/curve";
import { sortedBy } from "../../game/sorted";
import { rowsInView } from "../../game/standings";
import type { Hare, Leaderboard, Standing } from "../../server/protocol";

/** A hare has a score and never a rank. */
export type HareScore = Pick<Hare, "name" | "score">;

/** A player's rating, and whether it is still a guess. */
export interface Level {
  readonly value: number;
  readonly provisional: boolean;
}

const RIVALS = 3;
/** From this many people on, they have each other to race, and one hare is enough. */
const ENOUGH_PEOPLE = 5;
/** Before this share of the round, a lead may be one lucky word. */
const WARM_UP = 0.25;

export function needsHares(people: number): boolean {
  return people < ENOUGH_PEOPLE;
}

/** Only the listed rows say who is a bot. Any others are taken for people. */
export function countPeople({ players, top }: Pick<Leaderboard, "players" | "top">): number {
  return players - top.filter(({ bot }) => bot).length;
}

/** The hares of one player's round: three among a few people, and one in a crowd. */
export class Rivals {
  readonly #hares: readonly Hare[];
  readonly #duration: number;
  readonly #levelIsUnknown: boolean;
  readonly #racing: number;
  #weakest: number;

  /** `hares` come weakest first. A player with no `rating` begins with the weakest. */
  constructor(hares: readonly Hare[], duration: number, rating: Level | null, inCrowd = false) {
    this.#racing = inCrowd ? 1 : RIVALS;
    const distance = (hare: Hare) => Math.abs(hare.rating - (rating?.value ?? 0));
    const nearest = nearestOf(hares, distance, this.#racing);
    this.#hares = hares;
    this.#duration = duration;
    this.#levelIsUnknown = rating?.provisional ?? true;
    this.#weakest = hares.findIndex((hare) => nearest.includes(hare));
  }

  /**
   * When a player whose rating is not confirmed yet outruns them all, the next hare takes over from
   * the weakest, for good.
   */
  scoresAt(elapsed: number, ownScore: number): HareScore[] {
    const scores = this.#hares.map((hare) => ({ name: hare.name, score: scoreAt(hare, elapsed) }));
    const racing = () => scores.slice(this.#weakest, this.#weakest + this.#racing);
    const isOutrun = () => racing().every(({ score }) => score < ownScore);
    if (this.#levelIsUnknown && elapsed > WARM_UP * this.#duration)
      while (this.#weakest + this.#racing < scores.length && isOutrun()) this.#weakest++;
    return racing();
  }
}

/** The hare to catch or, if none is level or ahead, the nearest behind. */
export function hareToWatch<H extends HareScore>(hares: readonly H[], score: number) {
  const byScore = sortedBy(hares, (hare) => hare.score);
  return byScore.find((hare) => hare.score >= score) ?? byScore.at(-1);
}

/** The three hares that finished around a score: the next ahead, the next behind, and one more. */
export function haresAround<H extends HareScore>(hares: readonly H[], score: number): H[] {
  const behind = hares.filter((hare) => hare.score < score);
  const neighbours = [hareToWatch(hares, score), hareToWatch(behind, score)];
  return nearestOf(hares, (hare) =>
    neighbours.includes(hare) ? -1 : Math.abs(hare.score - score),
  );
}

/** The rows that fit, by score. The hare to watch has one, and the others take those left over. */
export function rowsWithHares(
  top: readonly Standing[],
  own: Standing | null,
  hares: readonly HareScore[],
  maxRows: number,
): (Standing | HareScore)[] {
  const room = hares.length > 0 && maxRows > 1 ? maxRows - 1 : maxRows;
  const players = own ? rowsInView(top, own, room) : top.slice(0, room);
  const score = (own ?? top[0])?.score ?? 0;
  const watched = hareToWatch(hares, score);
  const distance = (hare: HareScore) => (hare === watched ? -1 : Math.abs(hare.score - score));
  const rows: (Standing | HareScore)[] = [...players];
  const kept = sortedBy(hares, distance).slice(0, maxRows - rows.length);
  // The players keep the server's order, and a hare goes under those that it ties with.
  for (const hare of hares.filter((each) => kept.includes(each)).reverse())
    rows.splice(rows.findLastIndex((row) => row.score >= hare.score) + 1, 0, hare);
  return rows;
}

function nearestOf<H>(hares: readonly H[], distance: (hare: H) => number, many = RIVALS): H[] {
  const nearest = sortedBy(hares, distance).slice(0, many);
  return hares.filter((hare) => nearest.includes(hare));
}
