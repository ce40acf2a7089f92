import assert from "node:assert/strict";
import { test } from "node:test";

import { nextStarSentence } from "./stars";

const TARGETS = [4, 10, 20];

test("the next star is the first that the player has never won", () => {
  assert.equal(nextStarSentence(0, 0, TARGETS), "Encore 4 points pour la première étoile");
  assert.equal(nextStarSentence(3, 12, TARGETS), "Encore 17 points pour la troisième étoile");
  assert.equal(nextStarSentence(0, 25, TARGETS), "Les trois étoiles sont à toi !");
});
