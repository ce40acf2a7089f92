import assert from "node:assert/strict";
import { test } from "node:test";

import { levelAmong, whyUnrated } from "./wording";

test("a rating is placed among the hares", () => {
  const hares = [
    { name: "Pompon", rating: 900 },
    { name: "Fanfan", rating: 1150 },
  ];
  assert.deepEqual(
    [700, 930, 1096, 1300].map((value) => levelAmong(hares, value)),
    [
      "Sur les traces de Pompon",
      "Au niveau de Pompon",
      "Entre Pompon et Fanfan",
      "Devant tous les lièvres",
    ],
  );
});

test("an unrated round has its reason", () => {
  assert.match(whyUnrated({ bot: false, played: true }), /10 premières secondes/);
  assert.match(whyUnrated({ bot: false, played: false }), /aucun mot/);
  assert.match(whyUnrated({ bot: false, played: true }, true), /panne/);
  assert.match(whyUnrated({ bot: true, played: true }), /robot/);
});
