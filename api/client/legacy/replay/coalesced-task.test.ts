import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { CoalescedTask } from "./coalesced-task";

test("all the calls made during a run lead to one more run after it", async () => {
  const runs: (() => void)[] = [];
  const task = new CoalescedTask(() => new Promise((finish) => runs.push(finish)));
  const finishLast = () => setImmediate(runs.at(-1)?.());

  for (let call = 0; call < 50; call++) task.run();
  assert.equal(runs.length, 1);
  await finishLast();
  assert.equal(runs.length, 2);
  await finishLast();
  assert.equal(runs.length, 2);
  task.run();
  assert.equal(runs.length, 3);
});
