import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage } from "../../../testing/page";
import { CODE, crowd, joined, member, PLAYED, room } from "../../../testing/rooms";
import { ANA, NOW, round } from "../../../testing/samples";
import type { Room } from "../../server/protocol";
import { BigScreen } from "./big-screen/big-screen";
import { InRoom } from "./in-room";
import { RoomPage } from "./room-page";

const CROWD = { club: true, members: [...crowd(300), member(ANA)] };

async function inCrowd(context: TestContext, fields: Partial<Room> = {}, answers: Answers = {}) {
  const page = openPage(context, { "room.join": joined({ ...CROWD, ...fields }), ...answers });
  await page.show(<RoomPage code={CODE} />);
  return page;
}

test("a crowd's lobby counts everyone, and lists the reader, then those who are here", async (context) => {
  const page = await inCrowd(context);
  assert.deepEqual(page.texts(".members h2"), ["Au salon 301 membres, 101 en ligne"]);
  const names = page.texts(".roster bdi");
  assert.deepEqual([names.length, ...names.slice(0, 3)], [20, "Ana", "Joueur 3", "Joueur 6"]);
  await page.press("Voir la suite (281 joueurs)");
  assert.equal(page.texts(".roster bdi").length, 140);
});

test("the reader's row follows the leaders', however far down it is", async (context) => {
  const standings = CROWD.members.map((each, index) => ({
    ...each,
    rank: index + 1,
    previous_rank: null,
  }));
  const page = await inCrowd(context, { ...PLAYED, standings });
  assert.deepEqual(page.texts(".roster .standing-rank").slice(-3), ["19", "20", "301"]);
});

test("the host finds a member whatever the case and accents, and removes them", async (context) => {
  const page = await inCrowd(context, {}, { "room.remove": {} });
  await page.press("Gérer");
  await page.fill(page.getByLabelText("Chercher un joueur"), "JOUÉUR 299");
  assert.deepEqual(page.texts(".player-search p, .roster bdi"), ["1 joueur", "Joueur 299"]);
  for (const name of ["Faire sortir", "Faire sortir"]) await page.press(name);
  assert.deepEqual(page.sent("room.remove"), [{ code: CODE, player_id: "joueur 299" }]);
});

test("of those who are away, a host watches only one who was playing", async (context) => {
  const players = [{ player_id: "joueur 1", last_word_at: NOW, score: 1, words: 1 }];
  const page = await inCrowd(
    context,
    { host_plays: false },
    { "room.progress": { players, server_time: NOW } },
  );
  await page.tell("round.started", round());
  assert.deepEqual(page.texts(".player-progress h2, [data-state=offline] bdi"), [
    "101 joueurs · 1 hors ligne",
    "Joueur 1",
  ]);
});

test("a big screen turns the pages of those who are here, and lists a few of them whole", async (context) => {
  const page = openPage(context, { "room.watch": joined(CROWD) });
  await page.show(
    <InRoom code={CODE} isBigScreen>
      <BigScreen />
    </InRoom>,
  );
  const shown = () => page.texts(".roster li:first-child bdi, .others");
  assert.deepEqual(shown(), ["Joueur 3", "Page 1 sur 5"]);
  await page.wait(8000);
  assert.deepEqual(shown(), ["Joueur 75", "Page 2 sur 5"]);
  await page.tell("room.updated", room({ ...CROWD, members: crowd(90) }));
  assert.deepEqual([page.texts(".roster li").length, ...shown()], [30, "Joueur 3"]);
});
