import { redraw } from "../live/polling";

/** The bin being read. All charts share it, so that a spike is read beside its causes. */
let pointed: number | null = null;

export function pointedBin(): number | null {
  return pointed;
}

/** Lets a mouse, a finger or the arrow keys move the cursor across a plot. */
export function steerCursor(plot: SVGElement, bins: number): void {
  function point(bin: number | null): void {
    const within = bin === null ? null : Math.max(0, Math.min(bins - 1, bin));
    if (within === pointed) return;
    pointed = within;
    redraw();
  }

  plot.onclick = plot.onpointermove = ({ currentTarget, clientX }) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    point(Math.floor(((clientX - left) / width) * bins));
  };
  // A finger always leaves, and the values it asked for must stay.
  plot.onpointerleave = ({ pointerType }) => {
    if (pointerType === "mouse") point(null);
  };
  plot.onblur = () => point(null);
  plot.onkeydown = (event) => {
    const from = pointed ?? bins;
    const moves = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: bins, Escape: null };
    if (!(event.key in moves)) return;
    event.preventDefault();
    point(moves[event.key as keyof typeof moves]);
  };
}
