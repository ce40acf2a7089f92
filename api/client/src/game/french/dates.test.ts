import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { dayAndMonth, dayAndTime, dayInParis, fullDay, hourInParis, timeLeft } from "./dates";

test("only the first of the month is an ordinal", () => {
  const days = ["2026-03-01", "2026-03-11", "2026-03-31"].map(dayAndMonth);
  assert.deepEqual(days, ["1er mars", "11 mars", "31 mars"]);
});

test("a calendar day is the same day west of Greenwich", () => {
  process.env.TZ = "America/Montreal";
  assert.equal(fullDay("2026-03-01"), "dimanche 1er mars 2026");
});

test("the day the clocks go back has over 24 hours left", () => {
  assert.equal(timeLeft(24 * 3600 + 5 * 60 + 9), "24 h 05 min 09 s");
});

test("days are counted on the calendar of Paris, across both changes of the clocks", () => {
  assert.equal(dayInParis(Date.parse("2027-03-22T23:30+01:00"), 7), "2027-03-29");
  assert.equal(dayInParis(Date.parse("2027-10-28T00:30+02:00"), 7), "2027-11-04");
});

function livingIn(context: TestContext, zone: string): void {
  const usual = process.env.TZ;
  process.env.TZ = zone;
  context.after(() => (usual ? (process.env.TZ = usual) : delete process.env.TZ));
}

const plain = (text: string) => text.replace(/\s/g, " ");

test("tomorrow is the next day on the calendar, even on the night that the clocks change", (context) => {
  livingIn(context, "Europe/Paris");
  const now = Date.parse("2027-03-27T23:50+01:00");
  const times = ["03-27T23:55+01:00", "03-28T23:55+02:00", "04-01T20:30+02:00"];
  assert.deepEqual(
    times.map((time) => plain(dayAndTime(Date.parse(`2027-${time}`), now))),
    ["aujourd’hui à 23:55", "demain à 23:55", "jeudi 1er avril à 20:30"],
  );
  assert.equal(hourInParis(now), "");
});

test("a visitor abroad reads their own time, and that of Paris", (context) => {
  livingIn(context, "America/Montreal");
  const at = Date.parse("2027-01-15T20:30+01:00");
  assert.deepEqual([dayAndTime(at, at), hourInParis(at)].map(plain), [
    "aujourd’hui à 14:30",
    "20:30 à Paris",
  ]);
});
