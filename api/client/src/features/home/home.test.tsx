import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, NO_ANSWER, openPage } from "../../../testing/page";
import { ANA, NOW, player, round } from "../../../testing/samples";
import { Home } from "./home";

async function visit(context: TestContext, answers: Answers) {
  const cards = ["daily-status", "journey-status", "training-status"];
  const page = openPage(
    context,
    { "POST /session": { ...ANA, token: "token" }, ...answers },
    { slots: ["showcase", "arena-status", "tournament", "challenge", "answers", ...cards] },
  );
  const card = Object.assign(document.createElement("a"), { id: "journey", href: "/parcours" });
  document.body.append(card);
  document.getElementById("journey-status")?.append("Prends la route");
  await page.show(<Home />);
  return { ...page, journey: () => [...page.texts("#journey-status"), card.pathname] };
}

test("a card leads back to a round for as long as it is open", async (context) => {
  const open = [round({ mode: "journey", level: 7 })];
  const page = await visit(context, { "GET /me/open-rounds": () => ({ rounds: open }) });
  assert.deepEqual(page.journey(), ["Reprendre", "/parcours/7"]);
  open.pop();
  document.dispatchEvent(new Event("visibilitychange"));
  await page.wait();
  assert.deepEqual(page.journey(), ["Prends la route", "/parcours"]);
});

test("the arena's time runs between readings, and goes once they are old", async (context) => {
  const arena = { online: 2, bots: 0, ends_at: NOW + 60_000, server_time: NOW };
  const page = await visit(context, { "GET /arena": arena });
  page.answers["GET /arena"] = NO_ANSWER;
  await page.wait(10_000);
  assert.deepEqual(page.texts("[role=timer]"), ["Manche en cours, encore 0:50"]);
  await page.wait(6000);
  assert.deepEqual(page.texts("#arena-status"), [""]);
});

test("a club's match is announced, until it says that it is under way", async (context) => {
  const other = { name: null, last_played_at: null, weekly: false, running: false, club: false };
  const club = { ...other, code: "AC47KX", name: "Les Lettrés", next_match_at: NOW + 1 };
  const rooms = [club, { ...other, code: "BD58LY", next_match_at: null }];
  const page = await visit(context, { "GET /me/rooms": { rooms } });
  assert.match(page.texts("#answers a").join("|"), /^Les Lettrés Match aujourd’hui à [^|]+$/);
  club.running = true;
  await page.wait(30_000);
  assert.deepEqual(page.texts("#answers small"), ["Match en cours : rejoins-le !"]);
});

test("followed players are announced for as long as they are in the arena", async (context) => {
  const players = ["Bob", "Eve", "Max", "Zoé"].map((name) => ({
    ...player(name),
    rating: null,
    online: name === "Eve",
  }));
  const page = await visit(context, { "GET /me/follows": () => ({ players }) });
  async function news(online: boolean) {
    for (const each of players) each.online = online;
    await page.wait(6000);
    return said();
  }
  const said = () =>
    page
      .texts("#answers")
      .join()
      .replace(/[\u2068\u2069]/g, "");
  assert.equal(said(), "Eve est dans l’arène");
  assert.equal(await news(true), "Bob, Eve et 2 autres sont dans l’arène");
  assert.equal(await news(false), "");
});
