import { Board } from "../board/board";
import type { Grid } from "../game/grid";
import { wordButton } from "../meanings/word-button";
import { avatar, name } from "../players/avatar-and-name";
import type { Player } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { icon } from "../ui/icons";
import { prefersReducedMotion } from "../ui/motion";
import { gainOf, outcomeOf, toneOfStep, wordOf } from "./captions";
import type { Frame } from "./frames";
import { HIGHLIGHT_KINDS, type HighlightFrame } from "./highlights";

const LETTER_MS = 55;
const MAX_AVATARS = 4;

/** Shows one frame of a replay: its path on the grid, and a caption with its word and player. */
export class FrameView {
  readonly board: Board;
  readonly caption = html("div", { class: "frame-caption", "aria-live": "off" });
  #shown: Frame | string | null = null;
  #traced = 0;

  constructor(grid: Grid) {
    this.board = new Board(grid);
  }

  /** Screen readers announce the caption only while paused, since playback is too fast for them. */
  setAnnouncing(announcing: boolean): void {
    const politeness = announcing ? "polite" : "off";
    if (this.caption.ariaLive !== politeness) this.caption.ariaLive = politeness;
  }

  /**
   * Clears the grid and shows a message. A long `who` is cut short, so that the title stays
   * visible.
   */
  showMessage(title: string, text: string, who?: string): void {
    if (this.#shown === title) return;
    this.#shown = title;
    this.board.show([]);
    delete this.caption.dataset.tone;
    const words = who ? [html("bdi", {}, who), ` ${title}`] : [title];
    this.caption.replaceChildren(html("p", { class: "frame-word" }, ...words), html("p", {}, text));
  }

  show(frame: Frame, highlight: HighlightFrame | undefined, among: readonly Player[]): void {
    if (this.#shown === frame) return;
    this.#shown = frame;
    this.#traced = -1;
    const [step, ...others] = frame.steps;
    const outcome = outcomeOf(step);
    const kinds = highlight?.kinds.filter((kind) => kind !== "settlement").slice(0, 2) ?? [];
    this.caption.dataset.tone = toneOfStep(step);
    this.caption.replaceChildren(
      html(
        "p",
        { class: step.display ? "frame-word" : "frame-word placeholder" },
        wordButton(step, html(step.verdict === "cancelled" ? "s" : "span", {}, wordOf(step))),
        step.points !== 0 && html("b", { class: "gain" }, gainOf(step)),
      ),
      html(
        "p",
        {},
        ...frame.steps.slice(0, MAX_AVATARS).map(avatar),
        others.length === 0 && name(step, among),
        outcome && html("span", {}, outcome),
        ...kinds.map((kind, place) => {
          const { shape, title } = HIGHLIGHT_KINDS[kind];
          // Two titles would leave no room for the player's name.
          return html(
            "b",
            { "data-kind": kind, title },
            icon(shape),
            place ? screenReaderText(title) : title,
          );
        }),
      ),
    );
  }

  /**
   * Draws the path as it is `age` ms into the frame. The tracing takes half of `duration` at most.
   */
  trace({ steps: [step] }: Frame, age: number, duration: number): void {
    const path = step.path ?? [];
    const letterMs = Math.min(LETTER_MS, duration / 2 / path.length);
    const reached = prefersReducedMotion() ? Infinity : 1 + Math.floor(age / letterMs);
    const traced = Math.min(reached, path.length + 1);
    if (traced === this.#traced) return;
    this.#traced = traced;
    // A word with too little time for tracing takes its verdict's colour at once, to avoid flicker.
    const tracing = traced <= path.length && letterMs === LETTER_MS && step.points >= 0;
    this.board.show(path.slice(0, traced), tracing ? "traced" : toneOfStep(step));
  }
}
