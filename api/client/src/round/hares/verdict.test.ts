import assert from "node:assert/strict";
import { test } from "node:test";

import { hareVerdict, wordsToCatchUp } from "./verdict";

const HARES = [
  { name: "Pompon", score: 7 },
  { name: "Fanfan", score: 14 },
  { name: "Biscotte", score: 22 },
];

function said(score: number): string {
  const { headline, sentence } = hareVerdict(HARES, score);
  return `${headline} ${sentence}`.replaceAll("\u00a0", " ");
}

test("the verdict names the best hare beaten and the next to catch", () => {
  assert.deepEqual([1, 6, 14, 18, 22, 23].map(said), [
    "Pompon a filé ! Il t’a manqué 6 points pour Pompon.",
    "À un poil de Pompon ! Il t’a manqué 1 point pour Pompon.",
    "Ex æquo avec Fanfan ! Tu as fait jeu égal avec Fanfan, et il t’a manqué 8 points pour Biscotte.",
    "Devant Fanfan ! Tu as battu Fanfan, et il t’a manqué 4 points pour Biscotte.",
    "Ex æquo avec Biscotte ! Tu as fait jeu égal avec Biscotte.",
    "Aucun lièvre ne te suit ! Tu as battu Biscotte, et tous les autres lièvres.",
  ]);
});

test("the words to catch up are few, missed, common if possible, and no longer than needed", () => {
  const words = [
    { key: "MOT", points: 1, common: true },
    { key: "PORTE", points: 2, common: true },
    { key: "PORTER", points: 3, common: true },
    { key: "PORTEUR", points: 5, common: true },
    { key: "PORTIERE", points: 11, common: false },
  ];
  const keys = (gap: number) =>
    wordsToCatchUp(words, [{ key: "PORTEUR" }], gap).map(({ key }) => key);
  assert.deepEqual(keys(1), ["PORTE"]);
  assert.deepEqual(keys(3), ["PORTER", "MOT"]);
  assert.deepEqual(keys(17), ["PORTER", "PORTE", "MOT", "PORTIERE"]);
});

test("a hare that was raced alone has no others", () => {
  const { headline, sentence } = hareVerdict([{ name: "Fanfan", score: 3 }], 4);
  assert.deepEqual([headline, sentence], ["Devant Fanfan !", "Tu as battu Fanfan."]);
});
