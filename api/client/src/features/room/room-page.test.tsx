import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { fireEvent } from "@testing-library/preact";

import { type Answers, openPage, refusal } from "../../../testing/page";
import { CLOSED, CODE, joined, member, PLAYED, room } from "../../../testing/rooms";
import {
  ANA,
  BOB,
  evidence,
  NOW,
  player,
  report,
  result,
  round,
  word,
} from "../../../testing/samples";
import type { Room } from "../../server/protocol";
import { RoomPage } from "./room-page";

const EVE = player("Eve");
const COUNTING = { ...PLAYED, on_screen: true, revealing: true };

async function inRoom(context: TestContext, fields: Partial<Room> = {}, answers: Answers = {}) {
  const page = openPage(context, {
    "room.join": joined(fields),
    "GET /rounds/{round_id}": report([result(BOB, 1, ["lune", "mot"]), result(ANA, 2, ["mot"])], {
      mode: "room",
    }),
    "GET /rounds/{round_id}/solution": { words: [word("lune")] },
    ...answers,
  });
  await page.show(<RoomPage code={CODE} />);
  return page;
}

for (const [code, title] of Object.entries({
  removed: "L’hôte t’a fait sortir",
  room_locked: "Ce salon est verrouillé",
  too_many_guesses: "Trop de codes erronés",
}))
  test(`a page that is refused as ${code} says so, and asks until it is let in`, async (context) => {
    const page = await inRoom(context);
    page.answers["room.join"] = () => refusal(code);
    await page.tell("room.removed", { code: CODE });
    await page.wait(3000);
    assert.deepEqual(page.texts("h2"), [title]);
    page.answers["room.join"] = joined();
    await page.wait(3000);
    assert.deepEqual(page.texts(".roster bdi"), ["Ana", "Bob"]);
  });

test("an unknown code is offered for correction", async (context) => {
  const page = await inRoom(context, {}, { "room.join": refusal("unknown_room") });
  assert.deepEqual(page.texts("h2"), ["Salon introuvable"]);
  assert.ok(page.getByDisplayValue(CODE));
});

test("a round that started during an outage is joined, under the room's name", async (context) => {
  const page = await inRoom(context);
  const members = [member({ ...ANA, nickname: "<b>x</b>" })];
  page.answers["room.join"] = joined({ ...PLAYED, members }, { round: round(), score: 11 });
  page.live.connection.wake();
  await page.wait();
  assert.deepEqual(page.texts(".score b, .own bdi"), ["11", "<b>x</b>"]);
});

test("a refused or ignored nickname is explained", async (context) => {
  const page = await inRoom(context);
  await page.press("Changer de pseudo");
  await page.fill(page.getByLabelText("Ton pseudo dans ce salon", { selector: "input" }), "Zoé");
  await page.press("Enregistrer");
  assert.match(page.texts("dialog .problem").join(), /tu restes « Ana »/);
  page.answers["room.join"] = refusal("bad_nickname", "Pas ce pseudo.");
  await page.press("Enregistrer");
  assert.deepEqual(page.texts("dialog .problem"), ["Pas ce pseudo."]);
});

test("the host renames, removes and readmits a member", async (context) => {
  const without = { room: room({ members: [member(ANA)], removed: [member(BOB)] }) };
  const page = await inRoom(
    context,
    {},
    { "room.rename": {}, "room.remove": without, "room.readmit": { room: room() } },
  );
  await page.press("Gérer");
  await page.press("Renommer");
  await page.fill(page.getByDisplayValue("Bob"), "Robert");
  for (const name of ["Enregistrer", "Faire sortir", "Faire sortir"]) await page.press(name);
  assert.deepEqual(page.sent("room.rename"), [
    { code: CODE, player_id: "bob", nickname: "Robert" },
  ]);
  assert.deepEqual(page.texts(".removed bdi"), ["Bob"]);
  await page.press("Réadmettre");
  assert.deepEqual(page.texts(".members > .roster bdi"), ["Ana", "Bob"]);
});

test("a guest who leaves the room goes away, and so do their other tabs", async (context) => {
  const page = await inRoom(context, { creator_id: BOB.player_id }, { "room.leave": {} });
  const { mock } = context.mock.method(location, "replace", () => undefined);
  await page.press("Quitter le salon");
  await page.press("Quitter");
  assert.deepEqual([page.sent("room.leave"), mock.callCount()], [[{ code: CODE }], 1]);
  await page.show(<RoomPage code={CODE} />);
  mock.resetCalls();
  await page.tell("room.left", { code: CODE });
  assert.deepEqual(mock.calls[0]?.arguments, ["/salon"]);
});

test("the host alone is shown a round's evidence, once it is settled", async (context) => {
  const EVIDENCE = "GET /rounds/{round_id}/evidence";
  const page = await inRoom(context, PLAYED, { [EVIDENCE]: { players: [] } });
  const suspect = { ...BOB, round_id: "r1", disqualified: false, evidence: [evidence(0)] };
  page.answers[EVIDENCE] = { players: [suspect] };
  await page.tell("round.settled", CLOSED);
  assert.deepEqual(page.texts(".lobby .suspects bdi"), ["Bob"]);
  await page.press("Manche 1");
  assert.deepEqual(page.texts(".results .suspects bdi"), ["Bob"]);
  await page.tell("room.updated", room({ ...PLAYED, creator_id: BOB.player_id }));
  assert.deepEqual(page.texts(".suspects"), []);
});

test("each setting is sent alone, and no update undoes one that is on its way", async (context) => {
  const page = await inRoom(context, {}, { "room.configure": () => new Promise(() => undefined) });
  const lock = page.getByLabelText<HTMLInputElement>(/Verrouiller/);
  lock.click();
  page.getByLabelText("5×5").click();
  await page.fill(page.getByLabelText("Nom"), "5e B");
  await page.tell("room.updated", room({ members: [ANA, BOB, EVE].map((each) => member(each)) }));
  fireEvent.change(page.getByDisplayValue("5e B"));
  const changes = [{ locked: true }, { size: 5 }, { name: "5e B" }];
  assert.deepEqual(
    page.sent("room.configure"),
    changes.map((each) => ({ code: CODE, ...each })),
  );
  assert.ok(lock.checked);
});

test("a guest sees the options change, and who will start", async (context) => {
  const page = await inRoom(context, { creator_id: "bob" });
  await page.tell("room.updated", room({ creator_id: "bob", size: 5, locked: true }));
  assert.match(page.texts(".lobby").join(), /est verrouillé.*5×5.*Bob. va lancer la manche\.$/);
});

test("a list opens on its words, and is replaced only if it was touched", async (context) => {
  const page = await inRoom(
    context,
    { words_left: 2 },
    {
      "GET /rooms/{code}/word-list": { words: ["élève", "rat"] },
      "room.configure": {},
    },
  );
  for (const text of [null, "élève, rat, chat", " "]) {
    await page.press("2 mots à cacher");
    if (text) await page.fill(page.getByDisplayValue("élève, rat"), text);
    await page.press("Garder la liste");
  }
  const lists = [null, ["élève, rat, chat"], []];
  assert.deepEqual(
    page.sent("room.configure"),
    lists.map((words) => ({ code: CODE, words })),
  );
});

test("names wait in their order of arrival, to be refused or approved", async (context) => {
  const players = [{ ...BOB, asked: "Zut" }];
  const page = await inRoom(
    context,
    { names: "approved" },
    { "GET /rooms/{code}/asked-names": { players }, "room.rename": {} },
  );
  players.unshift({ ...EVE, asked: "Capucine" });
  await page.wait(3000);
  assert.deepEqual(page.texts(".name-approval p > bdi"), ["Zut", "Capucine"]);
  await page.press("Refuser");
  players.shift();
  await page.wait(3000);
  await page.press("Tout valider");
  assert.deepEqual(page.sent("room.rename"), [
    { code: CODE, player_id: "eve", nickname: "Eve" },
    { code: CODE, player_id: "bob", nickname: "Zut" },
  ]);
});

test("a host who does not play sees who is offline or 30 s without a word, then the lobby", async (context) => {
  const members = [member(ANA), member(BOB), member(EVE), member(player("Zoé"), false)];
  const players = [{ player_id: "bob", last_word_at: NOW + 5000, score: 1, words: 1 }];
  const page = await inRoom(
    context,
    { host_plays: false, members },
    { "room.progress": () => ({ players, server_time: Date.now() }) },
  );
  await page.tell("round.started", round());
  const shown = () => page.texts(".player-progress h2, .player-progress bdi");
  await page.wait(29_000);
  assert.deepEqual(shown(), ["1 hors ligne", "Zoé", "Bob", "Eve"]);
  await page.wait(2000);
  assert.deepEqual(shown(), ["1 hors ligne · 1 en panne de mots", "Zoé", "Eve", "Bob"]);
  await page.tell("room.updated", room({ ...PLAYED, host_plays: false }));
  assert.deepEqual(shown(), ["1 joueur, tout va bien", "Bob"]);
  await page.tell("round.closed", CLOSED);
  assert.ok(page.getByText(/Lancer la manche.2/));
});

test("results wait for the big screen's count, which may be announced after the close", async (context) => {
  const page = await inRoom(context, { ...PLAYED, on_screen: true });
  await page.tell("round.started", round());
  await page.tell("round.closed", CLOSED);
  await page.tell("round.settled", CLOSED);
  await page.tell("room.updated", room(COUNTING));
  await page.wait(10_000);
  assert.deepEqual(page.texts("h2"), ["Regarde le grand écran !"]);
  await page.tell("room.updated", room({ ...COUNTING, revealing: false }));
  assert.deepEqual(page.texts(".outcome h2"), ["Tu finis 2e sur 2"]);
});

test("a reload keeps the suspense, a tap ends it, and the next round comes anyway", async (context) => {
  sessionStorage.setItem("chasse.room.reading", "r1");
  const page = await inRoom(context, COUNTING);
  assert.deepEqual(page.texts("h2"), ["Regarde le grand écran !"]);
  await page.press("Voir mes résultats");
  assert.ok(page.getByRole("button", { name: "Changer de joueur" }));
  await page.tell("round.started", round({ round_id: "r2" }));
  assert.ok(page.getByLabelText("Ton mot"));
});

test("the host is warned before a round cuts the count short, and an earlier round is open", async (context) => {
  const page = await inRoom(context, { ...COUNTING, round_ids: ["r1", "r2"], match_rounds: 2 });
  await page.press("Lancer la manche 3");
  assert.deepEqual(
    [page.texts("dialog h2"), page.sent("room.start")],
    [["Le décompte n’est pas fini"], []],
  );
  for (const name of ["Annuler", "Manche 1"]) await page.press(name);
  assert.deepEqual(page.texts(".outcome h2"), ["Tu finis 2e sur 2"]);
});
