import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../../testing/page";
import { type ReadOptions, useRead } from "../server/cache";
import { OperatorNotice } from "./page";

const status = (posted_at: number) => ({
  build: "",
  notice: { text: "Pause à midi", ends_at: null, posted_at },
});

test("a notice that was closed stays closed, until it is posted again", async (context) => {
  const page = openPage(context, { "site.read": status(1) });
  await page.show(<OperatorNotice />);
  await page.press("Fermer ce message");
  await page.show(<OperatorNotice />);
  assert.deepEqual(page.texts(".operator-notice"), []);
  await page.tell("site.updated", status(2));
  assert.deepEqual(page.texts(".operator-notice"), ["Pause à midi"]);
});

function Nickname(options: ReadOptions<unknown>) {
  return <p>{useRead("GET /players/{player_id}", { player_id: "bob" }, options).data?.nickname}</p>;
}

test("a screen is read again within three seconds of a correction, and not otherwise", async (context) => {
  const page = openPage(context, { "GET /players/{player_id}": { nickname: "Bob" } });
  await page.show(<Nickname />);
  await page.wait(60_000);
  assert.equal(page.sent("GET /players/{player_id}").length, 1);
  page.answers["GET /players/{player_id}"] = { nickname: "Robert" };
  await page.correct();
  assert.deepEqual(page.texts("p"), ["Robert"]);
});

test("a screen that its socket keeps true polls nothing", async (context) => {
  const page = openPage(context, { "GET /players/{player_id}": { nickname: "Bob" } });
  await page.show(<Nickname fresh="told" />);
  await page.wait(60_000);
  assert.deepEqual(page.fetched(), ["GET /players/{player_id}"]);
});
