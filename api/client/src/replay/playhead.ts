import type { Timeline } from "./timeline";

export const SPEEDS = [0.5, 1, 2, 4, 8];
/** A hidden tab gets no frames, and must not have skipped ahead when it comes back. */
const LONGEST_FRAME_MS = 250;

/** Where the replay stands, and whether it moves. It tells of every change. */
export class Playhead {
  timeline: Timeline;
  #time = 0;
  #speed = 1;
  #frame: number | null = null;
  readonly #onChange: () => void;

  constructor(timeline: Timeline, onChange: () => void) {
    this.timeline = timeline;
    this.#onChange = onChange;
  }

  /** Milliseconds since the round's start. */
  get time(): number {
    return this.#time;
  }

  get speed(): number {
    return this.#speed;
  }

  get playing(): boolean {
    return this.#frame !== null;
  }

  get ended(): boolean {
    return this.#time >= this.#end;
  }

  get #end(): number {
    return this.timeline.timeAt(Infinity);
  }

  play(): void {
    if (this.playing) return;
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      this.#frame = requestAnimationFrame(advance);
      this.skip(Math.min(now - last, LONGEST_FRAME_MS) * this.#speed);
      last = now;
    };
    this.#frame = requestAnimationFrame(advance);
    this.seek(this.ended ? 0 : this.#time);
  }

  pause(): void {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.#onChange();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  seek(time: number): void {
    this.#time = Math.max(0, Math.min(time, this.#end));
    if (this.ended) this.pause();
    else this.#onChange();
  }

  /** By so many milliseconds of playback, which a squeezed wait makes less than the round's. */
  skip(ms: number): void {
    this.seek(this.timeline.timeAt(this.timeline.positionOf(this.#time) + ms));
  }

  /** Stops on the next of these times, or on the one before. */
  step(stops: readonly { readonly time: number }[], direction: 1 | -1): void {
    const next = () => stops.find(({ time }) => time > this.#time)?.time ?? Infinity;
    const previous = () => stops.findLast(({ time }) => time < this.#time)?.time ?? 0;
    this.stopAt(direction > 0 ? next() : previous());
  }

  stopAt(time: number): void {
    this.seek(time);
    this.pause();
  }

  setSpeed(speed: number | undefined): void {
    this.#speed = speed ?? this.#speed;
    this.#onChange();
  }
}
