import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage } from "../../../testing/page";
import {
  ANA,
  BOB,
  NOW,
  report,
  result,
  round,
  snapshot,
  tournament,
  word,
} from "../../../testing/samples";
import { SILENCE_MS } from "../../server/connection";
import { ArenaPage } from "./arena-page";

const RESULTS = report([result(BOB, 1, ["lune", "mot"]), result(ANA, 2, ["mot"])]);
const CLOSED = { round_id: "r1", crowd: false };

async function inArena(context: TestContext, answers: Answers = {}) {
  const page = openPage(context, {
    "arena.join": { ...snapshot(), next_round_at: null, paused: false, last_round_id: null },
    "GET /players/{player_id}": { rating: null },
    "GET /rounds/{round_id}": RESULTS,
    "GET /rounds/{round_id}/solution": { words: [word("lune"), word("mot")] },
    ...answers,
  });
  await page.show(<ArenaPage />);
  return page;
}

test("a round's results are asked for once it is settled, and not at its close", async (context) => {
  const page = await inArena(context);
  await page.tell("round.closed", CLOSED);
  assert.deepEqual(page.sent("GET /rounds/{round_id}"), []);
  await page.tell("round.settled", CLOSED);
  await page.tell("arena.scheduled", { next_round_at: NOW + 25_000 });
  assert.deepEqual(page.texts(".outcome h2, .next-round p"), [
    "Prochaine grille dans 25 s",
    "Tu finis 2e sur 2",
  ]);
});

test("a crowd asks for nothing that it is sent", async (context) => {
  const page = await inArena(context);
  const before = page.fetched().length;
  await page.tell("round.closed", { ...CLOSED, crowd: true });
  await page.tell("arena.scheduled", { next_round_at: NOW + 25_000 });
  await page.tell("round.settled", { ...CLOSED, crowd: true });
  await page.tell("round.report", { ...RESULTS, players: 500, solution_open: false });
  await page.wait(20_000);
  assert.deepEqual(page.texts(".outcome h2"), ["Tu finis 2e sur 2"]);
  assert.deepEqual(page.fetched().slice(before), []);
});

test("a definition that is left open closes when the next round starts", async (context) => {
  const page = await inArena(context);
  await page.tell("round.closed", CLOSED);
  await page.tell("round.settled", CLOSED);
  await page.unfold(".ranking li details");
  await page.press("lune");
  assert.ok(page.queryByRole("dialog"));
  await page.tell("round.started", round({ round_id: "r2" }));
  assert.equal(page.queryByRole("dialog"), null);
});

test("a round starts without waiting for the last one's results, which stay a tap away", async (context) => {
  const page = await inArena(context, { "GET /rounds/{round_id}": { state: "closed" } });
  await page.tell("round.closed", CLOSED);
  await page.tell("round.started", round({ round_id: "r2" }));
  assert.ok(page.getByLabelText("Ton mot"));
  assert.equal(
    page.getByRole("link", { name: "Derniers résultats" }).getAttribute("href"),
    "/manche/r1",
  );
});

test("a page that is left alone for two rounds leaves until the player is back", async (context) => {
  const page = await inArena(context);
  for (const round_id of ["r2", "r3"]) {
    await page.tell("round.started", round({ round_id }));
    await page.tell("round.closed", { round_id, crowd: false });
  }
  assert.deepEqual(
    [page.texts("h2"), page.live.connection.state.value],
    [["Toujours là ?"], "closed"],
  );
  await page.press("Je reviens jouer");
  assert.equal(page.live.connection.state.value, "connecting");
});

test("someone who comes early for a tournament may wait for it with no gesture", async (context) => {
  const page = await inArena(context);
  await page.tell("arena.tournament", {
    next_tournament: tournament({ starts_at: NOW + 600_000 }),
  });
  const part = { tournament_id: "t1", name: "Coupe", number: 1, rounds: 5 };
  const states = [];
  for (const [index, of] of [null, null, null, part, part].entries()) {
    await page.tell("round.started", round({ round_id: `t${index}`, tournament: of }));
    await page.tell("round.closed", { round_id: `t${index}`, crowd: false });
    states.push(page.live.connection.state.value);
  }
  assert.deepEqual(states, ["online", "online", "online", "online", "closed"]);
});

test("a player who is still there wakes an arena that rests", async (context) => {
  const page = await inArena(context);
  await page.tell("round.closed", CLOSED);
  await page.wait(600);
  assert.equal(page.sent("arena.join").length, 2);
});

test("a close that is due and does not come puts the link in doubt", async (context) => {
  const page = await inArena(context);
  page.answers["clock.read"] = () => new Promise(() => undefined);
  await page.wait(90_000);
  assert.equal(page.live.connection.state.value, "online");
  await page.wait(2 * SILENCE_MS + 500);
  assert.equal(page.live.connection.state.value, "doubtful");
});

test("a paused arena says so, and offers training", async (context) => {
  const join = {
    ...snapshot({ round: null }),
    next_round_at: null,
    paused: true,
    last_round_id: null,
  };
  const page = await inArena(context, { "arena.join": join });
  assert.deepEqual(page.texts(".notice h2, .notice a"), ["L’arène est en pause", "M’entraîner"]);
});

test("the arena says when the next tournament begins, then which round it is", async (context) => {
  const page = await inArena(context);
  const line = () => page.texts(".tournament-line").join();
  await page.tell("arena.tournament", { next_tournament: tournament({ starts_at: NOW + 60_000 }) });
  assert.match(line(), /^Tournoi du soir · aujourd’hui à \d\d:\d\d · Agenda$/);
  await page.wait(61_000);
  assert.equal(line(), "Tournoi du soir · dès la prochaine manche · Agenda");
  const part = { tournament_id: "t1", name: "Coupe", number: 2, rounds: 5 };
  await page.tell("round.started", round({ round_id: "r2", tournament: part }));
  assert.equal(line(), "Coupe · Manche 2 sur 5");
});
