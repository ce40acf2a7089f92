import type { Board } from "../board/board";
import { cellAt, Gesture } from "../game/gesture";
import type { Path } from "../game/grid";

export interface Tracer {
  readonly traced: Path;
  trace(path: Path): void;
  submit(): void;
}

/** Turns a finger or a mouse on the board into paths. */
export function listenToPointer(board: Board, tracer: Tracer): void {
  const { element, grid } = board;
  let held: { pointerId: number; gesture: Gesture } | null = null;

  function release(event: PointerEvent): Gesture | null {
    if (held?.pointerId !== event.pointerId) return null;
    const { gesture } = held;
    held = null;
    return gesture;
  }

  element.addEventListener("pointerdown", (event) => {
    const point = board.locate(event);
    const cell = cellAt(grid, point);
    const secondFinger = held !== null && !event.isPrimary;
    if (cell === null || secondFinger || event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    held = { pointerId: event.pointerId, gesture: new Gesture(grid, tracer.traced, cell, point) };
    tracer.trace(held.gesture.path);
  });

  element.addEventListener("pointermove", (event) => {
    if (held?.pointerId !== event.pointerId) return;
    // One event a frame would cut the corners that a quick finger really took.
    const between = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
    for (const move of between.length ? between : [event]) held.gesture.moveTo(board.locate(move));
    tracer.trace(held.gesture.path);
  });

  element.addEventListener("pointerup", (event) => {
    const gesture = release(event);
    if (!gesture?.endsWord) return;
    // Coming back to a single letter is how one gives up on a word.
    if (gesture.path.length > 1) tracer.submit();
    else tracer.trace([]);
  });

  element.addEventListener("pointercancel", (event) => {
    if (release(event)) tracer.trace([]);
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
