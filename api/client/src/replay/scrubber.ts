import { clockTime, count } from "../french/numbers";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { gist, KINDS, type Moment } from "./highlights";
import type { Playhead } from "./playhead";
import type { Footage } from "./replay-data";
import { curves } from "./score-curves";

const NOTABLE_PAUSE_MS = 60_000;

/** The scores over time, under the highlights' marks. It is also the scrubber. */
export class Chart {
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
  readonly #jump: (moment: Moment) => void;

  constructor(playhead: Playhead, jump: (moment: Moment) => void) {
    this.#playhead = playhead;
    this.#jump = jump;
    this.#slider.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#grab(event);
    });
  }

  draw(footage: Footage, moments: readonly Moment[], followed: string | null): void {
    const { reel, timeline, overview } = footage;
    const others = overview.featured.filter(({ player_id }) => player_id !== followed).reverse();
    const star = footage.player(followed);
    const { drawing, ceiling } = curves(footage, star ? [...others, star] : others, followed);
    const counted = moments.some(({ kinds }) => kinds.includes("count"));
    this.#plot.replaceChildren(
      ...timeline.pauses(NOTABLE_PAUSE_MS).map(({ from, to }) => this.#band(from, to)),
      ...(counted ? [this.#band(reel.duration, reel.length)] : []),
      drawing,
      html("small", {}, count(ceiling, "point")),
    );
    this.#marks.replaceChildren(...moments.map((moment) => this.#mark(moment)));
    this.#slider.ariaValueMax = String(Math.ceil(reel.length / 1000));
  }

  follow(): void {
    const { time, timeline, playing } = this.#playhead;
    this.#future.style.translate = `${100 * timeline.share(time)}%`;
    // A screen reader would read out every second that goes by.
    if (playing && this.#slider.ariaValueNow !== null) return;
    this.#slider.ariaValueNow = String(Math.floor(time / 1000));
    this.#slider.ariaValueText = clockTime(time);
  }

  #grab(press: PointerEvent): void {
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

  /** Where the scrubber's time is not the round's. */
  #band(from: number, to: number): HTMLElement {
    const band = html("span", { class: "band" });
    band.style.left = this.#percent(from);
    band.style.right = `calc(100% - ${this.#percent(to)})`;
    return band;
  }

  #mark(moment: Moment): HTMLElement {
    const [kind] = moment.kinds;
    const title = `${KINDS[kind].title} : ${gist(moment)}`;
    const mark = html("span", { class: "mark", "data-kind": kind, title }, icon(KINDS[kind].shape));
    mark.style.left = this.#percent(moment.time);
    mark.addEventListener("click", () => this.#jump(moment));
    return mark;
  }

  #percent(time: number): string {
    return `${100 * this.#playhead.timeline.share(time)}%`;
  }
}
