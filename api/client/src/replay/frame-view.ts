import { Board } from "../board/board";
import type { Grid } from "../game/grid";
import { avatar, name } from "../players/avatar-and-name";
import type { Player } from "../server/protocol";
import { html, spoken } from "../ui/dom";
import { icon } from "../ui/icons";
import { prefersStillness } from "../ui/motion";
import { gainOf, outcomeOf, toneOfStep, wordOf } from "./captions";
import type { Beat } from "./frames";
import { KINDS, type Moment } from "./highlights";

const LETTER_MS = 55;
const MOST_AVATARS = 4;

/** The grid, under a line that says whose word is on it. */
export class Stage {
  readonly board: Board;
  readonly caption = html("div", { class: "take", "aria-live": "off" });
  #shown: Beat | string | null = null;
  #traced = 0;

  constructor(grid: Grid) {
    this.board = new Board(grid);
  }

  /** Words that fly by would drown a screen reader: it hears those that are stepped to. */
  speak(aloud: boolean): void {
    const politeness = aloud ? "polite" : "off";
    if (this.caption.ariaLive !== politeness) this.caption.ariaLive = politeness;
  }

  /** A bare grid. A name too long for the line is cut short, and the title after it stays. */
  say(title: string, text: string, who?: string): void {
    if (this.#shown === title) return;
    this.#shown = title;
    this.board.show([]);
    delete this.caption.dataset.tone;
    const words = who ? [html("bdi", {}, who), ` ${title}`] : [title];
    this.caption.replaceChildren(html("p", { class: "take-word" }, ...words), html("p", {}, text));
  }

  show(beat: Beat, moment: Moment | undefined, among: readonly Player[]): void {
    if (this.#shown === beat) return;
    this.#shown = beat;
    this.#traced = -1;
    const [step, ...others] = beat.steps;
    const outcome = outcomeOf(step);
    const kinds = moment?.kinds.filter((kind) => kind !== "count").slice(0, 2) ?? [];
    this.caption.dataset.tone = toneOfStep(step);
    this.caption.replaceChildren(
      html(
        "p",
        { class: step.display ? "take-word" : "take-word unsaid" },
        html(step.verdict === "cancelled" ? "s" : "span", {}, wordOf(step)),
        step.points !== 0 && html("b", { class: "gain" }, gainOf(step)),
      ),
      html(
        "p",
        {},
        ...beat.steps.slice(0, MOST_AVATARS).map(avatar),
        others.length === 0 && name(step, among),
        outcome && html("span", {}, outcome),
        ...kinds.map((kind, place) => {
          const { shape, title } = KINDS[kind];
          // Two titles would leave no room for the player's name.
          return html(
            "b",
            { "data-kind": kind, title },
            icon(shape),
            place ? spoken(title) : title,
          );
        }),
      ),
    );
  }

  /** Draws the word as a finger would, `age` ms after it came, and in half the time it has. */
  trace({ steps: [step] }: Beat, age: number, stay: number): void {
    const path = step.path ?? [];
    const letterMs = Math.min(LETTER_MS, stay / 2 / path.length);
    const reached = prefersStillness() ? Infinity : 1 + Math.floor(age / letterMs);
    const traced = Math.min(reached, path.length + 1);
    if (traced === this.#traced) return;
    this.#traced = traced;
    // A word that has no time to be traced takes its verdict's colour at once: no flicker.
    const tracing = traced <= path.length && letterMs === LETTER_MS && step.points >= 0;
    this.board.show(path.slice(0, traced), tracing ? "traced" : toneOfStep(step));
  }
}
