// What the pages of each release kept in `localStorage` must still be read. Never edit a sample.
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { isOn } from "../round/play/feedback";
import { hasUnseenNews } from "../round/solo/challenge-news";
import { takeBegun } from "../round/solo/unseen-ending";
import { lastCalled, otherPlayers } from "./device-players";
import { savedToken } from "./guest";
import type { OwnChallenge } from "./protocol";
import { StoredText } from "./stored-text";
import { UnconfirmedWords } from "./unconfirmed-words";

const KEPT_BY_0_1 = { "chasse.token": "token-of-0.1" };
const KEPT_BY_0_2 = {
  "chasse.token": "token-of-0.2",
  "chasse.words":
    '[{"player_id":"ana","submission":{"round_id":"r1","submission_id":"s1","word":"MER"},"late":true},' +
    '{"player_id":"ana","submission":{"round_id":"r1","submission_id":"s2","word":"LUNE","path":[0,1,2,3]},"late":false}]',
  "chasse.begun": '[{"player_id":"ana","round_id":"r2","mode":"daily","ends_at":1767225690000}]',
  "chasse.answers": '[{"code":"K7M2QX","players":3}]',
  "chasse.sound": "on",
  "chasse.vibration": "on",
};
const KEPT_BY_0_3 = {
  "chasse.token": "token-of-0.3",
  "chasse.players":
    '[{"token":"bobs-token","nickname":"Bob"},{"token":"token-of-0.3","nickname":"Ana","called":"Anaïs"}]',
  "chasse.words":
    '[{"player_id":"ana","submission":{"round_id":"r1","submission_id":"9f3c01ab-1","word":"MER"},"late":true},' +
    '{"player_id":"ana","submission":{"round_id":"r1","submission_id":"9f3c01ab-2","word":"LUNE","path":[0,1,2,3]},"late":false}]',
  "chasse.begun": '[{"player_id":"ana","round_id":"r2","mode":"daily","ends_at":1767225690000}]',
  "chasse.answers": '[{"code":"K7M2QX","players":3}]',
  "chasse.sound": "on",
  "chasse.vibration": "on",
};

function inBrowserWith(context: TestContext, sample: Record<string, string>): void {
  for (const [key, text] of Object.entries(sample)) localStorage.setItem(key, text);
  context.after(() => localStorage.clear());
}

test("a player of release 0.1 is still signed in", (context) => {
  inBrowserWith(context, KEPT_BY_0_1);
  assert.equal(savedToken(), "token-of-0.1");
});

for (const [release, kept, pendingId] of [
  ["0.2", KEPT_BY_0_2, "s2"],
  ["0.3", KEPT_BY_0_3, "9f3c01ab-2"],
] as const) {
  test(`a player of release ${release} is still signed in, with their sound and vibration`, (context) => {
    inBrowserWith(context, kept);
    assert.deepEqual(
      [savedToken(), isOn("sound"), isOn("vibration")],
      [`token-of-${release}`, true, true],
    );
  });

  test(`the words that release ${release} left pending are sent, and its late ones listed`, (context) => {
    inBrowserWith(context, kept);
    const unconfirmedWords = new UnconfirmedWords(new StoredText("localStorage", "chasse.words"));
    assert.deepEqual(unconfirmedWords.leftOver("ana"), [
      { round_id: "r1", submission_id: pendingId, word: "LUNE", path: [0, 1, 2, 3] },
    ]);
    assert.deepEqual(unconfirmedWords.ofRound("ana", "r1"), ["MER", "LUNE"]);
  });

  test(`a solo round that was begun with release ${release} is remembered`, (context) => {
    inBrowserWith(context, kept);
    const ana = { player_id: "ana", nickname: "Ana", bot: false };
    const begun = takeBegun(ana, ({ mode }) => mode === "daily");
    assert.deepEqual([begun?.round_id, begun?.ends_at], ["r2", 1767225690000]);
  });

  test(`the answers to a challenge that were seen with release ${release} stay seen`, (context) => {
    inBrowserWith(context, kept);
    const isNew = (players: number) =>
      hasUnseenNews({ code: "K7M2QX", players, latest_answer: {} } as OwnChallenge);
    assert.deepEqual([isNew(3), isNew(4)], [false, true]);
  });
}

test("the players who shared a device with release 0.3 are still there", (context) => {
  inBrowserWith(context, KEPT_BY_0_3);
  const ana = { token: "token-of-0.3" };
  assert.deepEqual(otherPlayers(ana), [{ token: "bobs-token", nickname: "Bob" }]);
  assert.equal(lastCalled(ana), "Anaïs");
});
