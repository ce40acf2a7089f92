/** A copy of `items`, the lowest `measure` first. Equals keep their order. */
export function sortedBy<T>(items: Iterable<T>, measure: (item: T) => number): T[] {
  return [...items].sort((a, b) => measure(a) - measure(b));
}
