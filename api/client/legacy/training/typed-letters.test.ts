import assert from "node:assert/strict";
import { test } from "node:test";

import { typedLetters } from "./typed-letters";

test("a whole grid is read however it is laid out, with Qu as one die where it must be", () => {
  const read = (text: string) => Object.values(typedLetters(text));
  assert.deepEqual(read("p;l;a;s\r\no i n r\tutéc/EDMI"), ["PLASOINRUTECEDMI", true]);
  assert.deepEqual(read("P L A S O I N R Qu T E C E D M I"), ["PLASOINRQTECEDMI", true]);
  assert.deepEqual(read("PLAS OINR QUEC EDMI"), ["PLASOINRQUECEDMI", true]);
  assert.deepEqual(read("qué"), ["QUE", false]);
});
