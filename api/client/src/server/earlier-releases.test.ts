// What the pages of each release kept in `localStorage` must still be read. Never edit a sample.
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { isOn } from "../round/play/feedback";
import { hasUnseenNews } from "../round/solo/challenge-news";
import { takeBegun } from "../round/solo/unseen-ending";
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

function inBrowserWith(context: TestContext, sample: Record<string, string>): void {
  for (const [key, text] of Object.entries(sample)) localStorage.setItem(key, text);
  context.after(() => localStorage.clear());
}

test("a player of release 0.1 is still signed in", (context) => {
  inBrowserWith(context, KEPT_BY_0_1);
  assert.equal(savedToken(), "token-of-0.1");
});

test("a player of release 0.2 is still signed in, with their sound and vibration", (context) => {
  inBrowserWith(context, KEPT_BY_0_2);
  assert.deepEqual([savedToken(), isOn("sound"), isOn("vibration")], ["token-of-0.2", true, true]);
});

test("the words that release 0.2 left pending are sent, and its late ones listed", (context) => {
  inBrowserWith(context, KEPT_BY_0_2);
  const unconfirmedWords = new UnconfirmedWords(new StoredText("localStorage", "chasse.words"));
  assert.deepEqual(unconfirmedWords.leftOver("ana"), [
    { round_id: "r1", submission_id: "s2", word: "LUNE", path: [0, 1, 2, 3] },
  ]);
  assert.deepEqual(unconfirmedWords.ofRound("ana", "r1"), ["MER", "LUNE"]);
});

test("a solo round that was begun with release 0.2 is remembered", (context) => {
  inBrowserWith(context, KEPT_BY_0_2);
  const ana = { player_id: "ana", nickname: "Ana", bot: false };
  const begun = takeBegun(ana, ({ mode }) => mode === "daily");
  assert.deepEqual([begun?.round_id, begun?.ends_at], ["r2", 1767225690000]);
});

test("the answers to a challenge that were seen with release 0.2 stay seen", (context) => {
  inBrowserWith(context, KEPT_BY_0_2);
  const isNew = (players: number) =>
    hasUnseenNews({ code: "K7M2QX", players, latest_answer: {} } as OwnChallenge);
  assert.deepEqual([isNew(3), isNew(4)], [false, true]);
});
