// Path data in a plot where each bin is 1 wide, and y runs from 0 at the top to 100 at the bottom.

/** One for each bin, from 0 to 1. Null where nothing was measured. */
export type Heights = readonly (number | null)[];

/** An arena round ends every other minute, which is no reason to break its line. */
const MAX_BRIDGE = 3;

const y = (height: number) => (100 * (1 - height)).toFixed(1);

export function line(heights: Heights): string {
  let last = -Infinity;
  const steps = heights.map((height, bin) => {
    if (height === null) return "";
    const [point, joined] = [`${bin + 0.5} ${y(height)}`, bin - last <= MAX_BRIDGE];
    last = bin;
    return joined ? `L${point}` : `M${point}`;
  });
  return steps.join("");
}

/** For values beside a gap. They are strokes of no length, whose caps no stretching distorts. */
export function dots(heights: Heights): string {
  const strokes = heights.map((height, bin) => {
    const lone = heights[bin - 1] === null || heights[bin + 1] === null;
    return height !== null && lone ? `M${bin + 0.5} ${y(height)}h0` : "";
  });
  return strokes.join("");
}

export function area(heights: Heights): string {
  return `${line(heights)}V100H0.5z`;
}

/** Each bar stands on its `floor`. */
export function bars(heights: Heights, floors: Heights): string {
  const shapes = heights.map((height, bin) => {
    const floor = floors[bin] ?? 0;
    return height ? `M${bin + 0.15} ${y(floor)}V${y(floor + height)}h0.7V${y(floor)}z` : "";
  });
  return shapes.join("");
}
