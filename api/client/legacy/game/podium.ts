import type { Standing } from "../server/protocol";

/** Those who scored and rank in the first three, by rank. Players who tie share a step. */
export function podiumSteps<Row extends Standing>(ranking: readonly Row[]): Row[][] {
  return [1, 2, 3]
    .map((place) => ranking.filter(({ rank, score }) => rank === place && score > 0))
    .filter((step) => step.length > 0);
}
