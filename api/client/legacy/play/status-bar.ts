import { minutesAndSeconds, ordinal, plural, signed } from "../french/numbers";
import { html } from "../ui/dom";
import { animate } from "../ui/motion";

const HURRY_SECONDS = 10;

class Counter {
  readonly value = html("b");
  readonly unit = html("span");
  readonly element: HTMLElement;

  constructor(kind: string) {
    this.element = html("p", { class: `gauge ${kind}`, hidden: "" }, this.value, " ", this.unit);
  }

  show(value: string, unit: string): void {
    if (!this.element.hidden && value !== this.value.textContent) {
      animate(this.value, { scale: [1.3, 1] }, 300);
    }
    this.value.textContent = value;
    this.unit.textContent = unit;
    this.element.hidden = false;
  }
}

/** Shows the score, the time left and the rank. Each stays hidden until it is first set. */
export class StatusBar {
  readonly #score = new Counter("score");
  readonly #rank = new Counter("rank");
  readonly #timer = html("p", { class: "timer", role: "timer", "aria-label": "Temps restant" });
  readonly #warning = html("p", { class: "spoken", "aria-live": "assertive" });
  readonly element = html(
    "div",
    { class: "status-bar" },
    this.#score.element,
    this.#timer,
    this.#rank.element,
    this.#warning,
  );

  addControls(controls: readonly HTMLElement[]): void {
    // A click leaves the focus in the word, so that Enter still sends it.
    for (const control of controls)
      control.addEventListener("mousedown", (event) => event.preventDefault());
    if (controls.length) this.element.append(html("div", { class: "controls" }, ...controls));
  }

  showScore(score: number): void {
    this.#score.show(String(score), plural(score, "point"));
  }

  showRank(rank: number, players: number): void {
    this.#rank.element.classList.remove("lead");
    this.#rank.show(ordinal(rank), `sur ${players.toLocaleString("fr")}`);
  }

  /** Stands in for the rank: the player's lead over a hare, which is negative if they trail it. */
  showLead(points: number, hare: string): void {
    this.#rank.element.classList.add("lead");
    this.#rank.show(signed(points), `sur ${hare}`);
  }

  showTime(seconds: number, outOf: number): void {
    this.#timer.textContent = minutesAndSeconds(seconds);
    this.element.style.setProperty("--time-left", String(Math.min(1, seconds / outOf)));
    this.element.classList.add("timed");
    this.element.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    if (seconds === HURRY_SECONDS) this.#warning.textContent = "Plus que dix secondes !";
    if (seconds === 0) this.#warning.textContent = "Temps écoulé !";
  }
}
