import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage } from "../../../../testing/page";
import { CLOSED, CODE, joined, PLAYED, room } from "../../../../testing/rooms";
import { ANA, BOB, report, result, round, word } from "../../../../testing/samples";
import type { Room } from "../../../server/protocol";
import { InRoom } from "../in-room";
import { BigScreen } from "./big-screen";

const RESULTS = [result(BOB, 1, ["lune", "porte"]), result(ANA, 2, ["mot"])];
const COUNTING = { ...PLAYED, revealing: true };

async function onScreen(context: TestContext, fields: Partial<Room>, answers: Answers = {}) {
  const page = openPage(context, {
    "room.watch": joined(fields),
    "room.revealed": { room: room(PLAYED) },
    "GET /rounds/{round_id}": report(RESULTS),
    "GET /rounds/{round_id}/solution": {
      words: ["lune", "porte", "mot"].map((each) => word(each)),
    },
    ...answers,
  });
  await page.show(
    <InRoom code={CODE} isBigScreen>
      <BigScreen />
    </InRoom>,
  );
  return page;
}

test("a reload counts again, goes on after a revision, and then tells the room", async (context) => {
  const page = await onScreen(context, COUNTING);
  await page.wait(2100);
  assert.deepEqual(page.texts(".callout h2"), ["lune"]);
  page.answers["GET /rounds/{round_id}"] = report(RESULTS.slice(0, 1));
  await page.tell("round.revised", { round_id: "r1" });
  assert.deepEqual([page.texts(".callout h2"), page.sent("room.revealed")], [["porte"], []]);
  await page.wait(5000);
  assert.deepEqual(page.texts(".winners h2"), ["Belle chasse, Bob !"]);
  assert.deepEqual(page.sent("room.revealed"), [{ code: CODE, round_id: "r1" }]);
});

test("each round that ends on the screen has its own count", async (context) => {
  const page = await onScreen(context, PLAYED);
  assert.deepEqual(page.texts(".winners h2"), ["Bob gagne !"]);
  await page.tell("round.started", round({ round_id: "r2" }));
  for (const news of ["round.closed", "round.settled"] as const)
    await page.tell(news, { ...CLOSED, round_id: "r2" });
  assert.deepEqual(page.texts(".callout h2"), ["mot"]);
});

test("a long list's meanings come a few at a time", async (context) => {
  const words = Array.from("abcdefghijklm", (letter) => ({ word: word(letter), finders: 0 }));
  const page = await onScreen(context, PLAYED, {
    "GET /rounds/{round_id}": report(RESULTS, { asked_count: words.length }),
    "GET /rounds/{round_id}/asked-words": { words, players: 2 },
  });
  const shown = () => page.texts(".weeks-words h3").join("");
  await page.press("Revoir les mots");
  assert.equal(shown(), "abcde");
  await page.wait(31_000);
  await page.press("Rester ici");
  await page.wait(60_000);
  assert.equal(shown(), "fghi");
  await page.press("Suivants");
  assert.equal(shown(), "jklm");
});

test("the host's own big screen never asks for the list", async (context) => {
  const page = await onScreen(context, { words_left: 2 });
  await page.press("2 mots à cacher");
  assert.match(page.texts("dialog").join(), /doit rester secrète/);
  assert.deepEqual(
    page.fetched().filter((name) => name.includes("/rooms/")),
    [],
  );
});
