import assert from "node:assert/strict";
import { test } from "node:test";

import type { NearMiss } from "../../server/protocol";
import { groupNearMisses, neglectLevels } from "./analysis";

function miss(source: string, key: string, points: number, common: boolean): NearMiss {
  const word = {
    key,
    points,
    common,
    crude: false,
    display: key,
    spellings: [],
    lemmas: [],
    path: [],
  };
  return { source, word, kind: "inflection", lemma: source };
}

test("the found word with the most to gain from common words comes first", () => {
  const grouped = groupNearMisses([
    miss("lune", "LUNES", 2, true),
    miss("porte", "PORTES", 3, true),
    miss("lune", "LUNULES", 11, false),
  ]);
  const keys = grouped.map(({ misses }) => misses.map(({ word }) => word.key));
  assert.deepEqual(keys, [["PORTES"], ["LUNES", "LUNULES"]]);
});

test("a cell is neglected by its share of the missed words, not by their number", () => {
  const cells = [
    { used: 8, missed: 50 },
    { used: 0, missed: 25 },
    { used: 0, missed: 25 },
  ];
  assert.deepEqual(neglectLevels({ cells, neglected: [] }), [0, 0.4, 0.4]);
  assert.deepEqual(neglectLevels({ cells, neglected: [2] }), [0, 0.4, 1]);
  assert.deepEqual(neglectLevels({ cells: [{ used: 3, missed: 0 }], neglected: [] }), [0]);
});
