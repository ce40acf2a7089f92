import { countPlayed, type FrameSequence } from "./frames";

const MAX_WAIT_MS = 4000;

interface Breakpoint {
  readonly time: number;
  readonly position: number;
}

/** Maps a round's time to a position on the scrubber. With `squeezed`, long waits are shortened. */
export class Timeline {
  readonly length: number;
  /** The time at which the replay ends. */
  readonly end: number;
  readonly #breakpoints: Breakpoint[] = [{ time: 0, position: 0 }];
  readonly #inverse: Breakpoint[];

  constructor({ frames, length }: FrameSequence, squeezed: boolean) {
    const longestWait = squeezed ? MAX_WAIT_MS : Infinity;
    let last = { time: 0, position: 0 };
    for (const time of [...frames.map((frame) => frame.time), length]) {
      last = { time, position: last.position + Math.min(time - last.time, longestWait) };
      this.#breakpoints.push(last);
    }
    this.length = last.position;
    this.end = length;
    this.#inverse = this.#breakpoints.map(({ time, position }) => ({
      time: position,
      position: time,
    }));
  }

  positionOf(time: number): number {
    return interpolate(this.#breakpoints, time);
  }

  timeAt(position: number): number {
    return interpolate(this.#inverse, position);
  }

  /** How far along the scrubber this time is, from 0 to 1. */
  fractionAt(time: number): number {
    return this.positionOf(time) / this.length;
  }

  /** The waits that were shortened by `atLeast` milliseconds or more. */
  pauses(atLeast: number): { from: number; to: number }[] {
    return this.#breakpoints.flatMap((breakpoint, index) => {
      const next = this.#breakpoints[index + 1] ?? breakpoint;
      const skipped = next.time - breakpoint.time - (next.position - breakpoint.position);
      return skipped >= atLeast ? [{ from: breakpoint.time, to: next.time }] : [];
    });
  }
}

function interpolate(breakpoints: readonly Breakpoint[], time: number): number {
  const after = countPlayed(breakpoints, time);
  const [from, to] = [breakpoints[after - 1], breakpoints[after]];
  if (!from || !to) return from?.position ?? 0;
  const slope = (to.position - from.position) / (to.time - from.time);
  return from.position + (time - from.time) * slope;
}
