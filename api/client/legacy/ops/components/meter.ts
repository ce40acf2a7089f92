import { Meter } from "../../ui/meter";

export function meter(amount: number, outOf: number): HTMLElement {
  const bar = new Meter();
  bar.show(amount, outOf);
  return bar.element;
}
