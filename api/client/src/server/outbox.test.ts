import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

import { Outbox, PENDING_AFTER_MS } from "./outbox";
import type { WordAnswer } from "./protocol";
import { type Reply, RETRY_MS } from "./reply";
import { UnconfirmedWords } from "./unconfirmed-words";

const accepted = {
  ok: true,
  verdict: "accepted",
  key: "LUNE",
  display: "lune",
  hinted: false,
  asked: false,
  spellings: ["lune"],
  points: 1,
  score: 1,
} as const;
const refused = (code: string) => ({ ok: false, error: { code, message: "" } }) as const;

/** A browser, and a server that gives these replies in turn and then none. */
function given({ mock }: TestContext, ...replies: Reply<WordAnswer>[]) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const saved = new Map<string, string | null>();
  const storage = (key: string) => ({
    read: () => saved.get(key) ?? null,
    write: (text: string | null) => void saved.set(key, text),
  });
  const stored = new UnconfirmedWords(storage("words"));
  const [sent, pending]: [string[], string[]] = [[], []];
  const reported: Reply<WordAnswer>[] = [];
  function openPage(playerId = "ana"): Outbox {
    const outbox = new Outbox(playerId, stored, ({ submission_id }) => {
      sent.push(submission_id);
      const reply = replies.shift();
      return reply ? Promise.resolve(reply) : new Promise(() => undefined);
    });
    outbox.listen({
      onPending: ({ word }) => pending.push(word),
      onReply: (_, reply) => reported.push(reply),
    });
    outbox.flush();
    return outbox;
  }
  return { openPage, saved, stored, sent, pending, reported };
}

test("ids are short, stored as they are, and differ between words and between pages", (context) => {
  const { openPage, sent } = given(context);
  for (const page of [openPage(), openPage()]) {
    for (const word of ["lune", "franc"]) page.add("round", word, null);
  }
  assert.equal(new Set(sent).size, 4);
  for (const id of sent) assert.match(id, /^[0-9a-f-]{3,10}$/);
});

for (const code of ["busy", "unavailable", "unreachable", "too_fast"]) {
  test(`after ${code}, a word is sent again under the same id`, async (context) => {
    const { openPage, sent, reported } = given(context, refused(code), accepted);
    openPage().add("round", "lune", null);
    await settle();
    context.mock.timers.tick(RETRY_MS);
    await settle();
    assert.deepEqual(sent, [sent[0], sent[0]]);
    assert.deepEqual(reported, [accepted]);
  });
}

test("only a word that has no verdict in time is shown as pending", async (context) => {
  const { openPage, pending } = given(context, accepted);
  const outbox = openPage();
  outbox.add("round", "lune", null);
  outbox.add("round", "porte", null);
  await settle();
  context.mock.timers.tick(PENDING_AFTER_MS);
  assert.deepEqual(pending, ["porte"]);
});

test("a final refusal is reported, and the word is dropped", async (context) => {
  const { openPage, stored, sent, reported } = given(context, refused("too_many_words"));
  openPage().add("round", "lune", null);
  await settle();
  openPage();
  assert.equal(sent.length, 1);
  assert.deepEqual(reported, [refused("too_many_words")]);
  assert.deepEqual(stored.ofRound("ana", "round"), []);
});

test("a late word is kept for its round's results, and is not sent again", async (context) => {
  const { openPage, stored, sent } = given(
    context,
    { ...accepted, verdict: "late" },
    refused("round_over"),
    accepted,
  );
  const outbox = openPage();
  for (const word of ["lune", "porte", "mot"]) outbox.add("round", word, null);
  await settle();
  openPage();
  assert.equal(sent.length, 3);
  assert.deepEqual(stored.ofRound("ana", "round"), ["lune", "porte"]);
  assert.deepEqual(stored.ofRound("ana", "next round"), []);
});

test("an unanswered word outlives the page, but is never sent as another player's", (context) => {
  const { openPage, sent } = given(context);
  openPage().add("round", "lune", null);
  openPage();
  openPage("bob");
  assert.deepEqual(sent, [sent[0], sent[0]]);
});

for (const damage of ["{", "{}", "[null]", "3"]) {
  test(`storage that holds ${damage} is read as an empty outbox`, (context) => {
    const { openPage, saved, sent } = given(context);
    saved.set("words", damage);
    openPage();
    assert.deepEqual(sent, []);
  });
}
