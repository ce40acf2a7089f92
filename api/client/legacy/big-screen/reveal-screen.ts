import { Board } from "../board/board";
import { type RevealStep, standingsAfter } from "../game/reveal";
import { LeaderboardPanel } from "../play/leaderboard";
import { html } from "../ui/dom";
import { revealCaption, revealedChip } from "./reveal-caption";
import type { RevealData } from "./reveal-data";
import { shortcutButton } from "./shortcut-button";

/** How long a word is shown before its score, and then with it. A reveal lasts 100 s at most. */
const SUSPENSE_MS = 800;
const VERDICT_MS = 1200;
const LAST_VERDICT_MS = 3000;
const MAX_RECENT_WORDS = 30;

/**
 * Reveals a round's words one by one. It advances by itself, and the keyboard can pause or step it.
 */
export class RevealScreen {
  readonly element: HTMLElement;
  #data: RevealData;
  readonly #onEnd: () => void;
  readonly #board: Board;
  readonly #scores: LeaderboardPanel;
  readonly #caption = html("div", { class: "callout" });
  readonly #recentWords = html("p", { class: "chips revealed", "aria-hidden": "true" });
  readonly #progress = html("progress", { "aria-label": "Mots comptés" });
  readonly #pauseLabel = html("span", {}, "Pause");
  #index = 0;
  #scored = false;
  #paused = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(data: RevealData, onEnd: () => void, signal: AbortSignal) {
    this.#data = data;
    this.#onEnd = onEnd;
    this.#board = new Board(data.grid);
    this.#scores = new LeaderboardPanel(signal, "Décompte");
    this.#progress.max = data.steps.length;
    this.element = html(
      "div",
      { class: "view count" },
      this.#board.element,
      html("div", { class: "reveal-words" }, this.#caption, this.#recentWords),
      this.#scores.element,
      html(
        "div",
        { class: "reveal-controls" },
        this.#progress,
        shortcutButton(" ", this.#pauseLabel, () => this.#togglePause(), signal),
        shortcutButton(
          "ArrowLeft",
          "Précédent",
          () => this.#showScore(Math.max(0, this.#index - 1)),
          signal,
        ),
        shortcutButton("ArrowRight", "Suivant", () => this.#showScore(this.#index + 1), signal),
        shortcutButton("Enter", data.asked ? "Mots de la semaine" : "Podium", onEnd, signal),
      ),
    );
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#showWord(0);
  }

  /** Carries on from the same step, after a disqualification or a rename. */
  revise(data: RevealData): void {
    this.#data = data;
    this.#progress.max = data.steps.length;
    const index = Math.min(this.#index, data.steps.length - 1);
    if (this.#scored) this.#showScore(index);
    else this.#showWord(index);
  }

  #showWord(index: number): void {
    this.#goTo(index, false, () => this.#showScore(index), SUSPENSE_MS);
  }

  #showScore(index: number): void {
    const last = index === this.#data.steps.length - 1;
    this.#goTo(index, true, () => this.#showWord(index + 1), last ? LAST_VERDICT_MS : VERDICT_MS);
  }

  #goTo(index: number, scored: boolean, then: () => void, ms: number): void {
    clearTimeout(this.#timer);
    const step = this.#data.steps[index];
    if (!step) {
      this.#onEnd();
      return;
    }
    this.#index = index;
    this.#scored = scored;
    this.#draw(step, scored);
    if (!this.#paused) this.#timer = setTimeout(then, ms);
  }

  #togglePause(): void {
    this.#paused = !this.#paused;
    this.#pauseLabel.textContent = this.#paused ? "Reprendre" : "Pause";
    this.element.classList.toggle("paused", this.#paused);
    this.#showScore(this.#index);
  }

  #draw(step: RevealStep, scored: boolean): void {
    const { steps, results } = this.#data;
    const before = steps.slice(0, this.#index).flat();
    const word = step.length === 1 ? step[0] : undefined;
    const tone = !scored ? "traced" : word?.cancelled ? "refused" : "accepted";
    const recent = word ? before.slice(-MAX_RECENT_WORDS).reverse() : [];
    this.#board.show(word?.path ?? [], tone);
    this.#caption.dataset.tone = tone;
    this.#caption.replaceChildren(...revealCaption(step, scored, results));
    this.#recentWords.replaceChildren(...recent.map((each) => revealedChip(each, true)));
    this.#scores.show(standingsAfter(results, scored ? [...before, ...step] : before), null);
    this.#progress.value = this.#index + Number(scored);
  }
}
