import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

import { Outbox } from "./outbox";
import type { WordAnswer } from "./protocol";
import { type Reply, RETRY_MS } from "./reply";

const accepted = {
  ok: true,
  verdict: "accepted",
  key: "LUNE",
  display: "lune",
  hinted: false,
  spellings: ["lune"],
  points: 1,
  score: 1,
} as const;
const refused = (code: string) => ({ ok: false, error: { code, message: "" } }) as const;

/** A server that gives these replies in turn, and then none. */
function given(...replies: Reply<WordAnswer>[]) {
  let saved: string | null = null;
  const storage = { read: () => saved, write: (text: string) => (saved = text) };
  const sent: string[] = [];
  const reported: Reply<WordAnswer>[] = [];
  const open = (roundId = "round") =>
    new Outbox({
      roundId,
      storage,
      send: ({ submission_id }) => {
        sent.push(submission_id);
        const reply = replies.shift();
        return reply ? Promise.resolve(reply) : new Promise(() => undefined);
      },
      onReply: (_, reply) => reported.push(reply),
      onDelay: () => undefined,
      signal: new AbortController().signal,
    });
  return { open, storage, sent, reported };
}

for (const code of ["busy", "unavailable", "unreachable", "too_fast"]) {
  test(`after ${code}, a word is sent again under the same id`, async ({ mock }) => {
    mock.timers.enable({ apis: ["setTimeout"] });
    const { open, sent, reported } = given(refused(code), accepted);
    open().add("lune", null);
    await settle();
    mock.timers.tick(RETRY_MS);
    await settle();
    assert.deepEqual(sent, [sent[0], sent[0]]);
    assert.deepEqual(reported, [accepted]);
  });
}

test("a final refusal is reported, and the word is dropped", async () => {
  const { open, sent, reported } = given(refused("round_over"));
  open().add("lune", null);
  await settle();
  open().flush();
  assert.equal(sent.length, 1);
  assert.deepEqual(reported, [refused("round_over")]);
});

test("an unanswered word outlives the page, but not its round", () => {
  const { open, sent } = given();
  open().add("lune", null);
  open().flush();
  open("next round").flush();
  assert.deepEqual(sent, [sent[0], sent[0]]);
});

test("damaged storage is read as an empty outbox", () => {
  const { open, storage, sent } = given();
  storage.write("{");
  open().flush();
  assert.deepEqual(sent, []);
});
