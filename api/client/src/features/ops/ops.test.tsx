import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, NO_ANSWER, openPage, refusal } from "../../../testing/page";
import { ANA, BOB, NOW, report, result } from "../../../testing/samples";
import type { Dashboard, Player, RoundSummary } from "../../server/protocol";
import { AuditPage } from "./audit-page";
import { StoragePanels, SystemPanels } from "./overview/system-panels";
import { RoundPage } from "./round/round-page";
import { RoundsPage } from "./rounds-page";
import { WantedWordsPage } from "./wanted-words-page";

const DONE = { message: "Done.", differences: [] };
const ROUND: RoundSummary = {
  ...{ round_id: "r1", mode: "daily", state: "settled", trouble: null, error: null, attempts: 1 },
  ...{ players: 2, starts_at: NOW, ends_at: NOW, closed_at: NOW, settled_at: NOW + 40 },
};
const DETAILS = { round: ROUND, attempts: [], disqualified: [], events: 51, timeline: [] };

const openOps = (context: TestContext, answers: Answers, url = "/ops") =>
  openPage(context, answers, {
    url,
    lang: "en",
    slots: ["freshness", "staleness", "toast", "filters"],
  });

test("filters stay in the address, and go back to the first page", async (context) => {
  const answers = { "GET /ops/rounds": { rounds: [ROUND], next: null } };
  const page = openOps(context, answers, "/ops/rounds?mode=daily&before=r9");
  await page.show(<RoundsPage />);
  await page.fill(page.getByLabelText("Id starts with"), "R1");
  assert.equal(location.search, "?mode=daily&id=R1");
  const asked = page.sent("GET /ops/rounds").at(-1);
  assert.deepEqual(asked, { params: { mode: "daily", id: "r1" }, body: null });
  assert.deepEqual(page.texts("td").slice(0, 5), ["r1Settled", "Daily", "2", "1", "40 ms"]);
});

test("through an outage the data stays, and is said to be stale", async (context) => {
  const page = openOps(context, { "GET /ops/rounds": { rounds: [ROUND], next: null } });
  await page.show(<RoundsPage />);
  const shown = () => page.texts("#freshness, #staleness, .id, .nothing").join("|");
  page.answers["GET /ops/rounds"] = NO_ANSWER;
  await page.wait(2100);
  assert.match(shown(), /^Stale\|The server does not answer. What you see is from .*\|r1$/);
  page.answers["GET /ops/rounds"] = { rounds: [], next: null };
  await page.wait(2100);
  assert.equal(shown(), "Live||No round has been played yet.");
  page.answers["GET /ops/rounds"] = refusal("bad_request", "No such day.");
  await page.wait(2100);
  assert.equal(shown(), "Live||No such day.");
});

test("a player is disqualified after a question, and let back in with one press", async (context) => {
  let out: Player[] = [];
  const results = [result(BOB, 1, ["lune"]), result({ ...ANA, nickname: "<b>x</b>" }, 2, ["mot"])];
  const page = openOps(context, {
    "GET /ops/rounds/{round_id}": () => ({ ...DETAILS, disqualified: out }),
    "GET /rounds/{round_id}": () => report(results.slice(0, 2 - out.length)),
    "PUT /ops/rounds/{round_id}/disqualified/{player_id}": () => ((out = [ANA]), DONE),
    "DELETE /ops/rounds/{round_id}/disqualified/{player_id}": () => ((out = []), DONE),
  });
  await page.show(<RoundPage round_id="r1" />);
  assert.ok(document.querySelector("a[href='/manche/r1/revoir?joueur=ana']"));
  await page.press("Disqualify");
  assert.equal(page.texts("dialog p")[0], "<b>x</b> in round r1");
  await page.press("Cancel");
  assert.equal(out.length, 0);
  await page.press("Disqualify");
  await page.press("Disqualify");
  assert.deepEqual(page.texts(".player b, #toast"), ["Done.", "AnaDisqualified", "Bob"]);
  const button = page.getByRole("button", { name: "Undo" });
  await page.press("Undo");
  assert.deepEqual([button.isConnected, button.textContent], [true, "Disqualify"]);
  await page.wait(5100);
  assert.deepEqual(page.texts("#toast"), [""]);
});

test("a long list is paged in the address, and Back returns", async (context) => {
  const page = openOps(context, {
    "GET /ops/rounds/{round_id}": { ...DETAILS, differs: true },
    "GET /ops/rounds/{round_id}/events": ({ params }) => ({
      events: [{ version: Number(params.after) + 1, type: "WordAccepted", data: { at: NOW } }],
      next: params.after === "0" ? "/events?after=50" : null,
    }),
  });
  await page.show(<RoundPage round_id="r1" />);
  page.getByText("Next page").click();
  await page.wait();
  assert.equal(location.search, "?events=50");
  assert.deepEqual(page.texts(".events small, .events .pager"), ["51", "First page"]);
  assert.match(page.texts(".trouble").join(), /differs from its events/);
  assert.ok(document.querySelector("a[download][href='/api/v1/ops/rounds/r1/events.jsonl']"));
  history.replaceState(null, "", "/ops");
  dispatchEvent(new Event("popstate"));
  await page.wait();
  assert.deepEqual(page.texts(".events small, .events .pager"), ["1", "Next page"]);
});

test("the arena is paused and resumed, and the cases that wait lead to moderation", async (context) => {
  const page = openOps(context, { "PUT /ops/arena/pause": DONE, "DELETE /ops/arena/pause": DONE });
  const overview = {
    ...{ cases: { waiting: 2, oldest_at: NOW - 3 * 3_600_000 }, server_time: NOW },
    ...{ stock: [], processes: [], players_online: 0, queue_depth: 0, rounds_to_rate: 0 },
  } as unknown as Dashboard;
  for (const arena_paused of [false, true]) {
    await page.show(<SystemPanels {...overview} arena_paused={arena_paused} />);
    await page.press(arena_paused ? "Resume" : "Pause");
  }
  assert.deepEqual(page.fetched(), ["PUT /ops/arena/pause", "DELETE /ops/arena/pause"]);
  assert.deepEqual(page.texts(".cases :is(b, small, a[href='/moderation'])"), [
    "2 cases waiting",
    "The oldest for 3 h",
    "Moderate",
  ]);
});

test("the overview tells the disk's days left, and the rounds that differ", async (context) => {
  const page = openOps(context, {});
  const overview = {
    disk: { free: 2 ** 30, total: 2 ** 32, days_left: 12 },
    verification: { until: NOW, differing: 2, oldest_differing: "round-r1" },
    last_backup_at: null,
  } as unknown as Dashboard;
  await page.show(<StoragePanels {...overview} />);
  assert.deepEqual(page.texts(".disk .remark, .verified .problem"), [
    "12 days left at the last week’s pace.",
    "2 rounds left unpacked.",
  ]);
});

test("the audit log says what each action was on, and a wanted word why it is refused", async (context) => {
  const actions = { notice: "site", ban: "ana", disqualify: "r1 bob", "add-moderator": "Inès" };
  const entries = Object.entries(actions).map(([action, subject]) => {
    return { entry_id: action, action, subject, actor: "me", outcome: "Done.", at: NOW };
  });
  const words = [{ key: "PARIS", players: 3, reason: "proper_noun" as const }];
  const page = openOps(context, {
    "GET /ops/audit": { entries, next: null },
    "GET /ops/wanted-words": { words, rounds: 9, since: null },
  });
  await page.show(<AuditPage />);
  assert.deepEqual(page.texts(".subject"), ["The site", "Playerana", "Roundr1Playerbob", "Inès"]);
  await page.show(<WantedWordsPage />);
  assert.deepEqual(page.texts("td"), ["PARIS", "3", "A proper noun"]);
});
