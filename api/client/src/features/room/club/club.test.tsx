import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage, refusal } from "../../../../testing/page";
import { calendar, CLOSED, CODE, joined, member, PLAYED, room } from "../../../../testing/rooms";
import { ANA, BOB, NOW, player, report, result, round } from "../../../../testing/samples";
import type { Calendar, Room } from "../../../server/protocol";
import { BigScreen } from "../big-screen/big-screen";
import { InRoom } from "../in-room";
import { RoomPage } from "../room-page";

const [MINUTE, DAY] = [60_000, 86_400_000];
const MEMBERS = [ANA, BOB, player("Eve"), player("Zoé")].map((each) => member(each));
const club = (times: Partial<Calendar>, fields: Partial<Room> = {}): Partial<Room> => ({
  club: true,
  members: MEMBERS,
  calendar: calendar(times),
  ...fields,
});
const OF_BOB = { creator_id: "bob" };
const REPORT = { "GET /rounds/{round_id}": report([result(ANA, 1, ["mot"])], { mode: "room" }) };

async function inRoom(context: TestContext, fields: Partial<Room>, answers: Answers = {}) {
  const page = openPage(context, { "room.join": joined(fields), ...REPORT, ...answers });
  await page.show(<RoomPage code={CODE} />);
  return page;
}

test("a room that is no club has no calendar, no search and no co-host", async (context) => {
  const page = await inRoom(context, {});
  await page.press("Gérer");
  assert.deepEqual(page.texts(".club-calendar, .player-search, .more-options[open]"), []);
  assert.equal(page.queryByLabelText("Nommer co-hôte"), null);
});

test("the host schedules a match in their own time, and is told what is wrong", async (context) => {
  const tooFar = refusal("bad_request", "C’est trop loin.");
  const page = await inRoom(context, club({}), { "room.schedule": tooFar });
  await page.press("Programmer un match");
  page.getByLabelText(/Chaque semaine/).click();
  for (const [typed, problem] of [
    ["", "Choisis un jour et une heure."],
    ["2040-01-19T20:30", "C’est trop loin."],
  ] as const) {
    await page.fill(page.getByLabelText("Jour et heure"), typed);
    await page.press("Programmer");
    assert.deepEqual(page.texts("dialog .problem"), [problem]);
  }
  const starts_at = new Date(2040, 0, 19, 20, 30).getTime();
  assert.deepEqual(page.sent("room.schedule"), [{ code: CODE, starts_at, weekly: true }]);
});

test("a weekly match is called off once the host knows how to skip a week", async (context) => {
  const weekly = club({ starts_at: NOW + DAY, weekly: true });
  const page = await inRoom(context, weekly, { "room.schedule": { room: room(club({})) } });
  await page.press("Annuler le match");
  assert.match(page.texts("dialog").join(), /sauter une seule semaine/);
  await page.press("Vider le calendrier");
  assert.deepEqual(page.sent("room.schedule"), [{ code: CODE, starts_at: null }]);
  assert.deepEqual(page.texts(".club-calendar > p"), ["Rien n’est programmé pour l’instant."]);
});

test("a member waits for the clock, and is not asked to stand in for the host", async (context) => {
  const soon = club({ starts_at: NOW + 31 * MINUTE }, { ...OF_BOB, stand_in_id: "ana" });
  const page = await inRoom(context, soon);
  assert.deepEqual(page.texts(".start-button"), ["Jouer en attendant"]);
  await page.wait(2 * MINUTE);
  assert.deepEqual(page.texts(".start-button"), ["Début du match dans 29:00"]);
});

test("a break counts down to the next round, unless the big screen is counting", async (context) => {
  const fields = { ...OF_BOB, ...PLAYED, match_length: 3 };
  const running = club({ running: true, next_round_at: NOW + 25_000 }, fields);
  const page = await inRoom(context, running);
  await page.tell("round.started", round());
  await page.tell("round.closed", CLOSED);
  await page.wait(5000);
  assert.deepEqual(page.texts(".next-round p"), ["Manche 2 sur 3 dans 0:20"]);
  await page.tell("room.updated", room({ ...running, revealing: true }));
  assert.deepEqual(page.texts(".next-round p"), ["Manche 2 sur 3 après le décompte"]);
});

test("a match that an outage called off says so, even if it was the only one", async (context) => {
  const notice = { kind: "missed", due_at: NOW - 2 * DAY } as const;
  const page = await inRoom(context, club({ notice }, { club: false }));
  assert.match(page.texts(".calendar-notice").join(), /^Le match prévu .* a été annulé/);
});

test("the creator names a co-host", async (context) => {
  const page = await inRoom(context, club({}), { "room.promote": {} });
  for (const name of ["Gérer", "Nommer co-hôte", "Confirmer"]) await page.press(name);
  assert.deepEqual(page.sent("room.promote"), [{ code: CODE, player_id: "zoé", host: true }]);
});

test("a co-host has the host's tools but the creator's own, and plays", async (context) => {
  const fields = { ...OF_BOB, co_host_ids: ["ana", "eve"], host_plays: false };
  const page = await inRoom(context, club({}, fields));
  await page.press("Gérer");
  const tools = [...document.querySelectorAll(".roster li")].map((row) =>
    [...row.querySelectorAll("button")].map(({ title }) => title).join(),
  );
  assert.deepEqual(tools, ["Retirer des co-hôtes", "", "Renommer,Faire sortir"]);
  assert.ok(page.getByLabelText(/Verrouiller/));
  assert.equal(page.queryByLabelText(/Animer sans jouer/), null);
  assert.ok(page.getByRole("button", { name: "Quitter le salon" }));
  await page.tell("round.started", round());
  assert.ok(page.getByLabelText("Ton mot"));
});

test("a family room is not offered a public season", async (context) => {
  const page = await inRoom(context, club({}));
  assert.ok(page.getByLabelText(/Saison publique/));
  await page.tell("room.updated", room(club({}, { family: true })));
  assert.equal(page.queryByLabelText(/Saison publique/), null);
});

const NEXT_WEEK = club(
  { starts_at: NOW + 10 * MINUTE, notice: { kind: "late", due_at: NOW - 7 * DAY } },
  {
    ...PLAYED,
    match_length: 1,
    standings: [{ ...BOB, rank: 1, total: 9, previous_rank: null }],
  },
);

test("before a scheduled match, the lobby leaves the last one for who is here", async (context) => {
  const page = await inRoom(context, NEXT_WEEK);
  assert.deepEqual(page.texts(".lobby-title p, .members h2, .standing-score"), [
    "Match en 5 manches",
    "Au salon 4 membres",
  ]);
});

test("before a scheduled match, a big screen leaves the last one for the room's code", async (context) => {
  const page = openPage(context, { "room.watch": joined(NEXT_WEEK) });
  await page.show(
    <InRoom code={CODE} isBigScreen>
      <BigScreen />
    </InRoom>,
  );
  assert.ok(page.getByAltText("QR code du salon"));
  assert.deepEqual(page.texts(".banner b, .screen-number, .next-start"), [
    "Match en 5 manches",
    "Début du match dans 10:00",
  ]);
});
