import assert from "node:assert/strict";
import { test } from "node:test";

import { NO_ANSWER, openPage, refusal } from "../../testing/page";
import { type ReadOptions, useRead } from "../server/cache";
import { useSession } from "./live";
import { OperatorNotice } from "./page";
import { SignedIn } from "./signed-in";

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

test("a failed sign-up is explained, and can be tried again", async (context) => {
  const reload = context.mock.method(location, "reload", () => undefined);
  const page = openPage(context, {
    "POST /session": refusal("bad_token"),
    "POST /players": NO_ANSWER,
  });
  await page.show(<SignedIn>Bienvenue</SignedIn>);
  assert.match(page.texts(".notice p").join(), /Le serveur ne répond pas/);
  await page.press("Réessayer");
  assert.equal(reload.mock.callCount(), 1);
});

test("an older page reloads between rounds, and not over a word that has no verdict", async (context) => {
  const reload = context.mock.method(location, "reload", () => undefined);
  context.mock.method(performance, "now", () => 60_000);
  const page = openPage(context, {
    "site.read": { build: "new", notice: null },
    "word.submit": refusal("busy"),
  });
  function Lobby() {
    useSession(() => ({ isBetweenRounds: () => true }));
    return null;
  }
  await page.show(<Lobby />);
  page.live.outbox.add("r1", "zzz", null);
  await page.wait(20_000);
  assert.equal(reload.mock.callCount(), 0);
  page.answers["word.submit"] = { verdict: "late" };
  await page.wait(10_000);
  assert.ok(reload.mock.callCount() > 0);
});
