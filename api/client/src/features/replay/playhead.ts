import { batch, computed, signal } from "@preact/signals";

import type { Timeline } from "./timeline";

export const SPEEDS = [0.5, 1, 2, 4, 8];
/** Caps a step of playback, so that a tab that was hidden does not jump ahead when it comes back. */
const MAX_FRAME_MS = 250;

/** A stretch of the round, in milliseconds since its start. */
export type Clip = readonly [from: number, to: number];

/** What outlasts a timeline. At the end `at` is infinite, so a revision leaves it at the end. */
export function playback(at: number, playing: boolean) {
  return {
    at: signal(at),
    playing: signal(playing),
    speed: signal(1),
    excerpt: signal<readonly Clip[] | null>(null),
  };
}

/** Moves through a timeline. Only the parts that move read its signals. */
export class Playhead {
  readonly timeline: Timeline;
  readonly playing;
  readonly speed;
  /** The clips that were last asked for, until the viewer moves on. */
  readonly excerpt;
  readonly #at;
  /** Milliseconds since the round's start. */
  readonly time = computed(() => Math.max(0, Math.min(this.#at.value, this.timeline.end)));
  readonly ended = computed(() => this.#at.value >= this.timeline.end);

  constructor(timeline: Timeline, { at, playing, speed, excerpt }: ReturnType<typeof playback>) {
    this.timeline = timeline;
    this.playing = playing;
    this.speed = speed;
    this.excerpt = excerpt;
    this.#at = at;
  }

  /** Advances at each of the browser's frames, until the function that it returns is called. */
  run(): () => void {
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      frame = requestAnimationFrame(advance);
      this.advance(Math.min(now - last, MAX_FRAME_MS) * this.speed.value);
      last = now;
    };
    let frame = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(frame);
  }

  /** Plays `ms` more. An excerpt leaps from clip to clip, and pauses at the end of the last. */
  advance(ms: number): void {
    const [clips, time] = [this.excerpt.value, this.#timeAfter(ms)];
    const clip = clips?.find(([, to]) => time < to);
    const finish = clip ? undefined : clips?.at(-1)?.[1];
    if (finish !== undefined) this.playing.value = false;
    this.#moveTo(finish ?? Math.max(time, clip?.[0] ?? 0));
  }

  playExcerpt(clips: readonly Clip[]): void {
    this.seek(clips[0]?.[0] ?? 0);
    this.excerpt.value = clips;
    this.playing.value = true;
  }

  toggle(): void {
    this.excerpt.value = null;
    if (this.ended.value) this.seek(0);
    this.playing.value = !this.playing.value;
  }

  seek(time: number): void {
    this.excerpt.value = null;
    this.#moveTo(time);
  }

  #moveTo(time: number): void {
    batch(() => {
      this.#at.value = time < this.timeline.end ? time : Infinity;
      if (this.ended.value) this.playing.value = false;
    });
  }

  stopAt(time: number): void {
    this.playing.value = false;
    this.seek(time);
  }

  /** Moves by `ms` of playback, which covers more of the round where a wait was shortened. */
  skip(ms: number): void {
    this.seek(this.#timeAfter(ms));
  }

  #timeAfter(ms: number): number {
    return this.timeline.timeAt(this.timeline.positionOf(this.time.value) + ms);
  }

  /** Pauses on the next of these stops, or on the previous one, and returns it. */
  step<Stop extends { readonly time: number }>(stops: readonly Stop[], direction: 1 | -1) {
    const now = this.time.value;
    const stop =
      direction > 0
        ? stops.find(({ time }) => time > now)
        : stops.findLast(({ time }) => time < now);
    this.stopAt(stop?.time ?? (direction > 0 ? Infinity : 0));
    return stop;
  }

  changeSpeed(by: 1 | -1): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + by] ?? this.speed.value;
  }
}
