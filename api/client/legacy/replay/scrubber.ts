import { clockTime, count } from "../french/numbers";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { describeHighlight, HIGHLIGHT_KINDS, type HighlightFrame } from "./highlights";
import type { Playhead } from "./playhead";
import type { ReplayData } from "./replay-data";
import { scoreCurves } from "./score-curves";

const NOTABLE_PAUSE_MS = 60_000;

/**
 * The slider that seeks through a replay. It plots the scores over time, and marks the highlights.
 */
export class Scrubber {
  readonly #marks = html("div", { class: "marks", "aria-hidden": "true" });
  readonly #plot = html("div", { class: "plot" });
  readonly #future = html("div", { class: "future" });
  readonly #slider = html(
    "div",
    { class: "scrubber", role: "slider", tabindex: 0, "aria-label": "Moment de la manche" },
    this.#plot,
    this.#future,
  );
  readonly element = html("div", { class: "chart" }, this.#marks, this.#slider);
  readonly #playhead: Playhead;
  readonly #jump: (highlight: HighlightFrame) => void;

  constructor(playhead: Playhead, jump: (highlight: HighlightFrame) => void) {
    this.#playhead = playhead;
    this.#jump = jump;
    this.#slider.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#startDrag(event);
    });
  }

  draw(data: ReplayData, highlights: readonly HighlightFrame[], followed: string | null): void {
    const { sequence, timeline, overview } = data;
    const others = overview.featured.filter(({ player_id }) => player_id !== followed).reverse();
    const followedPlayer = data.player(followed);
    const { drawing, maxScore } = scoreCurves(
      data,
      followedPlayer ? [...others, followedPlayer] : others,
      followed,
    );
    const counted = highlights.some(({ kinds }) => kinds.includes("settlement"));
    this.#plot.replaceChildren(
      ...timeline.pauses(NOTABLE_PAUSE_MS).map(({ from, to }) => this.#band(from, to)),
      ...(counted ? [this.#band(sequence.duration, sequence.length)] : []),
      drawing,
      html("small", {}, count(maxScore, "point")),
    );
    this.#marks.replaceChildren(...highlights.map((highlight) => this.#mark(highlight)));
    this.#slider.ariaValueMax = String(Math.ceil(sequence.length / 1000));
  }

  update(): void {
    const { time, timeline, playing } = this.#playhead;
    this.#future.style.translate = `${100 * timeline.fractionAt(time)}%`;
    // The value is not updated during playback, or a screen reader would read out every second.
    if (playing && this.#slider.ariaValueNow !== null) return;
    this.#slider.ariaValueNow = String(Math.floor(time / 1000));
    this.#slider.ariaValueText = clockTime(time);
  }

  #startDrag(press: PointerEvent): void {
    const playhead = this.#playhead;
    const { left, width } = this.#slider.getBoundingClientRect();
    const scrub = ({ clientX }: PointerEvent) => {
      const { timeline } = playhead;
      playhead.stopAt(timeline.timeAt(((clientX - left) / width) * timeline.length));
    };
    const wasPlaying = playhead.playing;
    const release = () => {
      this.#slider.removeEventListener("pointermove", scrub);
      if (wasPlaying && !playhead.ended) playhead.play();
    };
    this.#slider.setPointerCapture(press.pointerId);
    this.#slider.addEventListener("pointermove", scrub);
    this.#slider.addEventListener("lostpointercapture", release, { once: true });
    scrub(press);
  }

  /** Shades a stretch that is not in real time: a shortened wait, or the settlement. */
  #band(from: number, to: number): HTMLElement {
    const band = html("span", { class: "band" });
    band.style.left = this.#percent(from);
    band.style.right = `calc(100% - ${this.#percent(to)})`;
    return band;
  }

  #mark(highlight: HighlightFrame): HTMLElement {
    const [kind] = highlight.kinds;
    const title = `${HIGHLIGHT_KINDS[kind].title} : ${describeHighlight(highlight)}`;
    const mark = html(
      "span",
      { class: "mark", "data-kind": kind, title },
      icon(HIGHLIGHT_KINDS[kind].shape),
    );
    mark.style.left = this.#percent(highlight.time);
    mark.addEventListener("click", () => this.#jump(highlight));
    return mark;
  }

  #percent(time: number): string {
    return `${100 * this.#playhead.timeline.fractionAt(time)}%`;
  }
}
