// Moves the charts' cursor. uPlot draws it, but would follow only a mouse: no finger and no key.
import { redraw } from "../live/polling";
import type { PlotElement } from "./plot-element";

/** All charts share one cursor, so that a spike is read beside its causes. */
let cursor: number | null = null;

export function cursorBin(): number | null {
  return cursor;
}

/** Lets a mouse, a finger or the arrow keys move the cursor across a plot. */
export function listenToCursor(plot: PlotElement, bins: number): void {
  function moveTo(bin: number | null): void {
    const within = bin === null ? null : Math.max(0, Math.min(bins - 1, bin));
    if (within === cursor) return;
    cursor = within;
    redraw();
  }

  // Not `plot`: `morph` copies these handlers to the element that is in the page.
  plot.onclick = plot.onpointermove = (event: MouseEvent) =>
    moveTo((event.currentTarget as PlotElement).binAt(event));
  // A finger leaves at the end of every tap, and the values that it asked for must stay.
  plot.onpointerleave = ({ pointerType }) => {
    if (pointerType === "mouse") moveTo(null);
  };
  plot.onblur = () => moveTo(null);
  plot.onkeydown = (event) => {
    const from = cursor ?? bins;
    const moves = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: bins, Escape: null };
    if (!(event.key in moves)) return;
    event.preventDefault();
    moveTo(moves[event.key as keyof typeof moves]);
  };
}
