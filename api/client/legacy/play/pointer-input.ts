import type { Board } from "../board/board";
import { cellAt, Gesture } from "../game/gesture";
import type { Path } from "../game/grid";

export interface PointerTarget {
  readonly traced: Path;
  trace(path: Path): void;
  submit(): void;
}

/** Turns a finger or a mouse on the board into paths. */
export function listenToPointer(board: Board, input: PointerTarget): void {
  const { element, grid } = board;
  let held: { pointerId: number; gesture: Gesture } | null = null;

  function release(event: PointerEvent): Gesture | null {
    if (held?.pointerId !== event.pointerId) return null;
    const { gesture } = held;
    held = null;
    return gesture;
  }

  element.addEventListener("pointerdown", (event) => {
    const point = board.pointAt(event);
    const cell = cellAt(grid, point);
    const secondFinger = held !== null && !event.isPrimary;
    if (cell === null || secondFinger || event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    held = { pointerId: event.pointerId, gesture: new Gesture(grid, input.traced, cell, point) };
    input.trace(held.gesture.path);
  });

  element.addEventListener("pointermove", (event) => {
    if (held?.pointerId !== event.pointerId) return;
    // With one event a frame, a quick finger would seem to cut corners.
    const between = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
    for (const move of between.length ? between : [event]) held.gesture.moveTo(board.pointAt(move));
    input.trace(held.gesture.path);
  });

  element.addEventListener("pointerup", (event) => {
    const gesture = release(event);
    if (!gesture?.endsWord) return;
    // Dragging back to a single letter cancels the word.
    if (gesture.path.length > 1) input.submit();
    else input.trace([]);
  });

  element.addEventListener("pointercancel", (event) => {
    if (release(event)) input.trace([]);
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
