import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage } from "../../../../testing/page";
import { CODE, joined, member, PLAYED, room } from "../../../../testing/rooms";
import { ANA, BOB, player, report, result, round, word } from "../../../../testing/samples";
import { team, TEAM_NAMES } from "../../../../testing/teams";
import type { Player, Room } from "../../../server/protocol";
import { BigScreen } from "../big-screen/big-screen";
import { InRoom } from "../in-room";
import { RoomPage } from "../room-page";

const EVE = player("Eve");
const among = (who: Player, number: number | null) => ({ ...member(who), team: number });
const IN_TEAMS: Partial<Room> = {
  teams: 2,
  team_names: TEAM_NAMES,
  members: [among(ANA, 1), among(BOB, 2), among(EVE, 1)],
};
const TEAMS = [team(2, 1, [BOB, 2]), team(1, 2, [ANA, 3], [EVE, 0])];

async function inRoom(context: TestContext, answers: Answers) {
  const page = openPage(context, answers);
  await page.show(<RoomPage code={CODE} />);
  return page;
}

test("the host moves a player, and confirms before drawing the teams again", async (context) => {
  const moved = room({ ...IN_TEAMS, members: [among(ANA, 1), among(BOB, 2), among(EVE, 2)] });
  const page = await inRoom(context, {
    "room.join": joined(IN_TEAMS),
    "room.assign": { room: moved },
    "room.draw_teams": { room: room(IN_TEAMS) },
  });
  await page.press("Eve");
  await page.press("Vagues");
  assert.deepEqual(page.sent("room.assign"), [{ code: CODE, player_id: EVE.player_id, team: 2 }]);
  assert.deepEqual(page.texts('li[data-team="2"] bdi, dialog'), ["Bob", "Eve"]);
  await page.press("Tirer au sort");
  assert.deepEqual(page.sent("room.draw_teams"), []);
  await page.press("Tirer au sort");
  assert.deepEqual(page.sent("room.draw_teams"), [{ code: CODE, at_random: true }]);
});

test("a large team names a few members, oneself among them, until asked for all", async (context) => {
  const crowd = Array.from({ length: 150 }, (_, n) => among(player(`Aa ${n}`), 2));
  const members = [...crowd, among(ANA, 2), among(BOB, null)];
  const page = await inRoom(context, {
    "room.join": joined({ ...IN_TEAMS, members, creator_id: BOB.player_id, host_plays: false }),
  });
  assert.deepEqual(page.texts(".own-team"), ["Tu joues avec les Vagues"]);
  assert.deepEqual(page.texts(".teammates li").slice(9), ["Ana(toi)", "+ 141 autres"]);
  await page.press("141 autres");
  assert.equal(page.texts(".teammates li").length, 151);
});

test("a player sees their team's rank during a round, before any leaderboard too", async (context) => {
  const page = await inRoom(context, {
    "room.join": joined({ ...IN_TEAMS, ...PLAYED }, { round: round() }),
  });
  assert.deepEqual(page.texts(".gauge.rank"), ["1re Flammes"]);
  const board = { round_id: "r1", version: 9, players: 3, top: [], scores: [], teams: TEAMS };
  await page.tell("leaderboard", board);
  assert.deepEqual(page.texts(".gauge.rank"), ["2e Flammes"]);
  assert.deepEqual(page.texts(".leaderboard .own .standing-score"), ["1,5", "0"]);
});

test("the big screen counts by teams, and ends on the best mean and not the best player", async (context) => {
  const results = [
    { ...result(ANA, 1, ["mot", "lune", "porte"]), team: 1 },
    { ...result(BOB, 2, ["loup", "louve"]), team: 2 },
    { ...result(EVE, 3, []), team: 1 },
  ];
  const words = results.flatMap((each) => each.words.map(({ display }) => word(display)));
  const page = openPage(context, {
    "room.watch": joined({ ...IN_TEAMS, ...PLAYED, revealing: true }),
    "room.revealed": { room: room({ ...IN_TEAMS, ...PLAYED, team_standings: TEAMS }) },
    "GET /rounds/{round_id}": report(results, { teams: TEAMS }),
    "GET /rounds/{round_id}/solution": { words },
  });
  await page.show(
    <InRoom code={CODE} isBigScreen>
      <BigScreen />
    </InRoom>,
  );
  const table = () => page.texts(".team-line :is(b, .standing-score)").join(" ");
  assert.equal(table(), "Flammes 0 Vagues 0");
  await page.wait(1000);
  assert.equal(table(), "Flammes 0,5 Vagues 0");
  await page.press("Podium");
  assert.deepEqual(page.texts(".winners h2"), ["Les Vagues gagnent la manche !"]);
  assert.equal(table(), "Vagues 2 Flammes 1,5");
});
