import type { Timeline } from "./timeline";

export const SPEEDS = [0.5, 1, 2, 4, 8];
/**
 * Caps a step of playback, so that a tab that was hidden does not jump ahead when it comes back.
 */
const MAX_FRAME_MS = 250;

/**
 * Holds a replay's time, its speed and whether it is playing. It calls `onChange` on every change.
 */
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
      this.skip(Math.min(now - last, MAX_FRAME_MS) * this.#speed);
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

  /** Moves by `ms` of playback, which covers more of the round where a wait was shortened. */
  skip(ms: number): void {
    this.seek(this.timeline.timeAt(this.timeline.positionOf(this.#time) + ms));
  }

  /** Pauses on the next of these times, or on the previous one. */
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
