import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { Relay } from "./coalesced-task";

test("calls that come during an errand make one more, once it is over", async () => {
  const errands: (() => void)[] = [];
  const relay = new Relay(() => new Promise((finish) => errands.push(finish)));
  const finishLast = () => setImmediate(errands.at(-1)?.());

  for (let call = 0; call < 50; call++) relay.run();
  assert.equal(errands.length, 1);
  await finishLast();
  assert.equal(errands.length, 2);
  await finishLast();
  assert.equal(errands.length, 2);
  relay.run();
  assert.equal(errands.length, 3);
});
