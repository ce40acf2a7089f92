import { playedBy, type Reel } from "./frames";

const LONGEST_WAIT_MS = 4000;

interface Knot {
  readonly time: number;
  readonly position: number;
}

/** Maps a round's time to a position on the scrubber, where a round with no timer has short waits. */
export class Timeline {
  readonly length: number;
  readonly #knots: Knot[] = [{ time: 0, position: 0 }];
  readonly #inverse: Knot[];

  constructor({ beats, length }: Reel, squeezed: boolean) {
    const longestWait = squeezed ? LONGEST_WAIT_MS : Infinity;
    let last = { time: 0, position: 0 };
    for (const time of [...beats.map((beat) => beat.time), length]) {
      last = { time, position: last.position + Math.min(time - last.time, longestWait) };
      this.#knots.push(last);
    }
    this.length = last.position;
    this.#inverse = this.#knots.map(({ time, position }) => ({ time: position, position: time }));
  }

  positionOf(time: number): number {
    return interpolate(this.#knots, time);
  }

  timeAt(position: number): number {
    return interpolate(this.#inverse, position);
  }

  /** From 0 to 1. */
  share(time: number): number {
    return this.positionOf(time) / this.length;
  }

  /** The squeezed waits of at least so many milliseconds. */
  pauses(atLeast: number): { from: number; to: number }[] {
    return this.#knots.flatMap((knot, index) => {
      const next = this.#knots[index + 1] ?? knot;
      const skipped = next.time - knot.time - (next.position - knot.position);
      return skipped >= atLeast ? [{ from: knot.time, to: next.time }] : [];
    });
  }
}

function interpolate(knots: readonly Knot[], time: number): number {
  const after = playedBy(knots, time);
  const [from, to] = [knots[after - 1], knots[after]];
  if (!from || !to) return from?.position ?? 0;
  const slope = (to.position - from.position) / (to.time - from.time);
  return from.position + (time - from.time) * slope;
}
