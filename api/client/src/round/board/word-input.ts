// The word being traced or typed, and how a finger, a mouse and a keyboard make it.
import { signal } from "@preact/signals";
import type { HTMLAttributes, TargetedPointerEvent } from "preact";

import { fold } from "../../game/fold";
import { cellAt, Gesture, type Point } from "../../game/gesture";
import type { Grid, Path } from "../../game/grid";
import { cue } from "../play/feedback";
import type { Tone } from "./board";

const FLASH_MS = 600;
/** The accents that a dead key shows while it waits for its letter. */
const PENDING_ACCENT = /[\^¨`´~ˆ˜]$/;

interface Shown {
  readonly text: string;
  readonly path: Path;
  readonly tone: Tone;
}

const NOTHING: Shown = { text: "", path: [], tone: "traced" };

export class WordInput {
  /** What the field and the board show. */
  readonly shown = signal(NOTHING);
  readonly #grid: Grid;
  readonly #onWord: (word: string, path: Path | null) => void;
  #traced: Path = [];
  #held: { pointerId: number; gesture: Gesture } | null = null;

  constructor(grid: Grid, onWord: (word: string, path: Path | null) => void) {
    this.#grid = grid;
    this.#onWord = onWord;
  }

  type(text: string): void {
    const key = fold(text.replace(PENDING_ACCENT, ""));
    const path = this.#grid.findPath(key);
    this.#traced = [];
    this.shown.value = { text, path, tone: path.length < key.length ? "refused" : "traced" };
    if (key) cue("letter", key.length - 1);
  }

  submit(): void {
    const [{ text }, path] = [this.shown.peek(), this.#traced];
    this.clear();
    if (text.trim()) this.#onWord(text, path.length ? path : null);
  }

  clear(): void {
    this.type("");
  }

  /** Shows a verdict on the board for a moment, unless the player has begun the next word. */
  flash(path: Path, tone: Tone): void {
    if (this.shown.peek().text) return;
    const flash = (this.shown.value = { text: "", path, tone });
    setTimeout(() => this.shown.peek() === flash && this.clear(), FLASH_MS);
  }

  /** Lets the player type wherever the focus is, except in another field or a dialog. */
  onKey(event: KeyboardEvent, field: HTMLElement | null): void {
    const { key, target } = event;
    const elsewhere = (selector: string) =>
      target instanceof Element && target !== field && target.closest(selector) !== null;
    if (elsewhere("input, dialog") || event.ctrlKey || event.metaKey) return;

    if (key === "Enter" && !elsewhere("a, button")) {
      event.preventDefault();
      // In a composition, Enter only confirms the accent.
      if (!event.isComposing) this.submit();
    } else if (key === "Escape" && !event.isComposing) {
      this.clear();
    } else if (/^(\p{L}|Dead|Process|Backspace)$/u.test(key)) {
      // The browser then types the key into the field, and handles accents and editing itself.
      field?.focus({ preventScroll: true });
    }
  }

  /** The board's listeners, which turn a finger or a mouse into paths. */
  readonly pointer: HTMLAttributes<HTMLDivElement> = {
    onPointerDown: (event) => {
      const point = this.#locate(event)(event);
      const cell = cellAt(this.#grid, point);
      const secondFinger = this.#held !== null && !event.isPrimary;
      if (cell === null || secondFinger || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const gesture = new Gesture(this.#grid, this.#traced, cell, point);
      this.#held = { pointerId: event.pointerId, gesture };
      this.#trace(gesture.path);
    },
    onPointerMove: (event) => {
      if (this.#held?.pointerId !== event.pointerId) return;
      const [{ gesture }, locate] = [this.#held, this.#locate(event)];
      // With one event a frame, a quick finger would seem to cut corners.
      const between = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
      for (const move of between.length ? between : [event]) gesture.moveTo(locate(move));
      this.#trace(gesture.path);
    },
    onPointerUp: (event) => {
      const gesture = this.#release(event);
      if (!gesture?.endsWord) return;
      // Dragging back to a single letter cancels the word.
      if (gesture.path.length > 1) this.submit();
      else this.#trace([]);
    },
    onPointerCancel: (event) => this.#release(event) && this.#trace([]),
    onContextMenu: (event) => event.preventDefault(),
  };

  #trace(path: Path): void {
    if (path.join() === this.#traced.join()) return;
    // Enter must now send this word, and not press again the button that was clicked last.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches("a, button")) focused.blur();
    this.#traced = path;
    this.shown.value = { text: this.#grid.spell(path), path, tone: "traced" };
    if (path.length) cue("letter", path.length - 1);
  }

  #release({ pointerId }: PointerEvent): Gesture | null {
    const held = this.#held;
    if (held?.pointerId !== pointerId) return null;
    this.#held = null;
    return held.gesture;
  }

  /** Gives a pointer's place on this event's board, in cells. */
  #locate({ currentTarget }: TargetedPointerEvent<HTMLElement>): (at: MouseEvent) => Point {
    const dice = currentTarget.querySelector(".trail") ?? currentTarget;
    const { left, top, width } = dice.getBoundingClientRect();
    const cell = width / this.#grid.size;
    return ({ clientX, clientY }) => ({ x: (clientX - left) / cell, y: (clientY - top) / cell });
  }
}
