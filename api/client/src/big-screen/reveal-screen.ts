import { Board } from "../board/board";
import { type Call, standingsAfter } from "../game/reveal";
import { LeaderboardPanel } from "../play/leaderboard";
import { html } from "../ui/dom";
import { calledChip, callout } from "./reveal-caption";
import type { Outcome } from "./reveal-data";
import { shortcut } from "./shortcut-button";

/** How long a call hangs in the air, then how long its fate stays up. A count lasts 100 s at most. */
const SUSPENSE_MS = 800;
const VERDICT_MS = 1200;
const LAST_VERDICT_MS = 3000;
const RECENT_WORDS = 30;

/** The count, word by word. It runs by itself, and the keyboard can hold it or move it along. */
export class Count {
  readonly element: HTMLElement;
  readonly #outcome: Outcome;
  readonly #onEnd: () => void;
  readonly #board: Board;
  readonly #scores: LeaderboardPanel;
  readonly #callout = html("div", { class: "callout" });
  readonly #called = html("p", { class: "chips called", "aria-hidden": "true" });
  readonly #progress = html("progress", { "aria-label": "Mots comptés" });
  readonly #pauseLabel = html("span", {}, "Pause");
  #at = 0;
  #paused = false;
  #next: ReturnType<typeof setTimeout> | undefined;

  constructor(outcome: Outcome, onEnd: () => void, until: AbortSignal) {
    this.#outcome = outcome;
    this.#onEnd = onEnd;
    this.#board = new Board(outcome.grid);
    this.#scores = new LeaderboardPanel(until, "Décompte");
    this.#progress.max = outcome.calls.length;
    this.element = html(
      "div",
      { class: "view count" },
      this.#board.element,
      html("div", { class: "calling" }, this.#callout, this.#called),
      this.#scores.element,
      html(
        "div",
        { class: "remote" },
        this.#progress,
        shortcut(" ", this.#pauseLabel, () => this.#switchPause(), until),
        shortcut("ArrowLeft", "Précédent", () => this.#judge(Math.max(0, this.#at - 1)), until),
        shortcut("ArrowRight", "Suivant", () => this.#judge(this.#at + 1), until),
        shortcut("Enter", "Podium", onEnd, until),
      ),
    );
    until.addEventListener("abort", () => clearTimeout(this.#next));
    this.#call(0);
  }

  #call(index: number): void {
    this.#step(index, false, () => this.#judge(index), SUSPENSE_MS);
  }

  #judge(index: number): void {
    const last = index === this.#outcome.calls.length - 1;
    this.#step(index, true, () => this.#call(index + 1), last ? LAST_VERDICT_MS : VERDICT_MS);
  }

  #step(index: number, judged: boolean, then: () => void, ms: number): void {
    clearTimeout(this.#next);
    const call = this.#outcome.calls[index];
    if (!call) {
      this.#onEnd();
      return;
    }
    this.#at = index;
    this.#draw(call, judged);
    if (!this.#paused) this.#next = setTimeout(then, ms);
  }

  #switchPause(): void {
    this.#paused = !this.#paused;
    this.#pauseLabel.textContent = this.#paused ? "Reprendre" : "Pause";
    this.element.classList.toggle("paused", this.#paused);
    this.#judge(this.#at);
  }

  #draw(call: Call, judged: boolean): void {
    const { calls, results } = this.#outcome;
    const before = calls.slice(0, this.#at).flat();
    const word = call.length === 1 ? call[0] : undefined;
    const tone = !judged ? "traced" : word?.cancelled ? "refused" : "accepted";
    const recent = word ? before.slice(-RECENT_WORDS).reverse() : [];
    this.#board.show(word?.path ?? [], tone);
    this.#callout.dataset.tone = tone;
    this.#callout.replaceChildren(...callout(call, judged, results));
    this.#called.replaceChildren(...recent.map((each) => calledChip(each, true)));
    this.#scores.show(standingsAfter(results, judged ? [...before, ...call] : before), null);
    this.#progress.value = this.#at + Number(judged);
  }
}
