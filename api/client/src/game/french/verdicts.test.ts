import assert from "node:assert/strict";
import { test } from "node:test";

import type { WordAnswer } from "../../server/protocol";
import { verdictSentence } from "./verdicts";

test("a word that is not all letters is refused for the character that was typed", () => {
  const answer: object = { verdict: "not_letters", spellings: [] };
  const causes = {
    "agit.": "pas de « . »",
    " a b c": "pas d’espace",
    abc1: "pas de « 1 »",
    "œil-de-bœuf": "pas de tiret",
    "e\u0301te\u0301!": "pas de « ! »",
    "l'eau": "pas d’apostrophe",
    "mo\u200bt": "pas de caractère invisible",
    "mot😀": "pas de « 😀 »",
  };
  for (const [typed, cause] of Object.entries(causes)) {
    assert.equal(verdictSentence(answer as WordAnswer, typed), `Des lettres seulement : ${cause}`);
  }
});
