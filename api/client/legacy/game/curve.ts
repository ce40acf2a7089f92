/** A recorded run: the score after each word, by the time since the start. */
export type Curve = readonly (readonly [at: number, score: number])[];

export function scoreAt({ curve }: { readonly curve: Curve }, elapsed: number): number {
  return curve.findLast(([at]) => at <= elapsed)?.[1] ?? 0;
}
