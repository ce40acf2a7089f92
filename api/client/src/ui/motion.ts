// Animation that respects the preference for reduced motion.
import { useLayoutEffect, useRef } from "preact/hooks";

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function animate(element: Element, keyframes: PropertyIndexedKeyframes, ms: number): void {
  if (!prefersReducedMotion()) element.animate(keyframes, { duration: ms, easing: "ease-out" });
}

/** A ref, whose element is animated each time that `value` changes. */
export function usePulse<E extends Element = HTMLElement>(
  value: unknown,
  keyframes: PropertyIndexedKeyframes,
) {
  const ref = useRef<E>(null);
  const shown = useRef(value);
  useLayoutEffect(() => {
    if (ref.current && shown.current !== value) animate(ref.current, keyframes, 300);
    shown.current = value;
  }, [value]);
  return ref;
}

/** A ref for a list with keyed rows, which glide to their new places when `order` changes. */
export function useGlide<E extends HTMLElement = HTMLOListElement>(order: readonly string[]) {
  const list = useRef<E>(null);
  const places = useRef(new Map<Element, number>());
  useLayoutEffect(() => {
    const rows = [...(list.current?.children ?? [])] as HTMLElement[];
    const before = places.current;
    places.current = new Map(rows.map((row) => [row, row.offsetTop]));
    for (const [row, top] of places.current) {
      const shift = (before.get(row) ?? top + row.clientHeight / 2) - top;
      if (shift) animate(row, { translate: [`0 ${shift}px`, "0 0"] }, 350);
    }
  }, [order.join()]);
  return list;
}
