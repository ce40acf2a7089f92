import assert from "node:assert/strict";
import { test } from "node:test";

import { dayAndMonth, dayInParis, fullDay, timeLeft } from "./dates";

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
