import assert from "node:assert/strict";
import { test } from "node:test";

import { fold } from "./fold";

test("accents, case and outer spaces make no difference to a key", () => {
  for (const text of ["ete", "ÉTÉ", "été", "e\u0301te\u0301", " Été "]) {
    assert.equal(fold(text), "ETE");
  }
});

test("a ligature is two letters", () => {
  assert.equal(fold("cœur"), "COEUR");
  assert.equal(fold("ex æquo"), "EX AEQUO");
});
