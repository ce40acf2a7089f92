import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { ATTEMPT_MS, Connection, LAST_RETRY_MS, SILENCE_MS } from "./connection";
import type { Link, LinkEvents, Transport } from "./link";
import { type Reply, UNREACHABLE } from "./reply";

const WORD = { round_id: "round", submission_id: "1", word: "lune" };

/** A link on which nothing happens unless the test makes it. */
class FakeLink implements Link {
  readonly transport: Transport;
  readonly events: LinkEvents;
  readonly requests: ((reply: Reply<unknown>) => void)[] = [];
  dropped = false;

  constructor(transport: Transport, events: LinkEvents) {
    this.transport = transport;
    this.events = events;
  }

  send(): Promise<Reply<unknown>> {
    return new Promise((answer) => this.requests.push(answer));
  }

  drop(): void {
    this.dropped = true;
    for (const answer of this.requests) answer(UNREACHABLE);
  }
}

function opened({ mock }: TestContext) {
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const links: FakeLink[] = [];
  const connection = new Connection((transport, events) => {
    const link = new FakeLink(transport, events);
    links.push(link);
    return link;
  });
  const rejoins = mock.fn();
  connection.on("rejoin", rejoins);
  connection.open();
  const live = () => links.filter(({ dropped }) => !dropped);
  return {
    connection,
    links,
    rejoins: () => rejoins.mock.callCount(),
    live: () => live().map(({ transport }) => transport),
    latest: (transport: Transport = "websocket") => {
      const link = live().findLast((each) => each.transport === transport);
      assert.ok(link, `no ${transport} is open`);
      return link;
    },
    wait: (ms: number) => {
      for (let step = 0; step < ms; step += 100) mock.timers.tick(100);
    },
  };
}

function online(context: TestContext) {
  const page = opened(context);
  page.latest().events.accepted();
  return page;
}

test("however long the network drops everything, a fresh WebSocket is never far off", (context) => {
  const { connection, links, live, latest, wait, rejoins } = online(context);
  void connection.request("word.submit", WORD);
  for (const outage of [10_000, 700, 60_000]) {
    wait(outage);
    const attempts = links.length;
    wait(SILENCE_MS);
    assert.ok(links.slice(attempts).some(({ transport }) => transport === "websocket"));
    assert.deepEqual(live().sort(), ["polling", "websocket", "websocket"]);
  }
  latest().events.accepted();
  assert.deepEqual([connection.state.value, live(), rejoins()], ["online", ["websocket"], 2]);
});

test("a request on a link that is replaced fails, so that it can be sent again", async (context) => {
  const { connection, latest, wait } = online(context);
  const reply = connection.request("word.submit", WORD);
  wait(SILENCE_MS);
  latest().events.accepted();
  assert.deepEqual(await reply, UNREACHABLE);
});

test("a link that was only slow is kept", async (context) => {
  const { connection, latest, live, wait, rejoins } = online(context);
  const slow = latest();
  const reply = connection.request("word.submit", WORD);
  wait(SILENCE_MS);
  assert.equal(connection.state.value, "doubtful");
  slow.events.heard();
  slow.requests[0]?.({ ok: true });
  assert.deepEqual(await reply, { ok: true });
  wait(ATTEMPT_MS);
  assert.deepEqual(
    [connection.state.value, live(), slow.dropped, rejoins()],
    ["online", ["websocket"], false, 1],
  );
});

test("a link that brings news is not doubted for a slow answer", (context) => {
  const { connection, links, latest, wait } = online(context);
  void connection.request("word.submit", WORD);
  for (let second = 0; second < 10; second++) {
    latest().events.heard();
    wait(1000);
  }
  assert.equal(links.length, 1);
});

test("a network too slow for the WebSocket's deadline connects by long-polling", (context) => {
  const { connection, latest, live, wait } = opened(context);
  wait(SILENCE_MS);
  const patient = latest("polling");
  wait(ATTEMPT_MS - 1000);
  patient.events.accepted();
  assert.deepEqual([connection.state.value, live()], ["online", ["polling"]]);
});

test("a busy server that has begun to answer is given time", (context) => {
  const { connection, links, latest, wait } = opened(context);
  latest().events.heard();
  wait(ATTEMPT_MS - 1000);
  assert.deepEqual([connection.state.value, links.length], ["connecting", 1]);
});

test("a blocked WebSocket falls back without a warning, unless that fails too", (context) => {
  const { connection, latest } = opened(context);
  latest().events.ended(null);
  assert.equal(connection.state.value, "connecting");
  latest("polling").events.ended(null);
  assert.equal(connection.state.value, "offline");
});

test("a cut link is replaced within half a second", (context) => {
  const { connection, latest, wait, rejoins } = online(context);
  latest().events.ended(null);
  assert.equal(connection.state.value, "offline");
  wait(500);
  latest().events.accepted();
  assert.deepEqual([connection.state.value, rejoins()], ["online", 2]);
});

test("a refusal that may pass is told, and the attempts go on", (context) => {
  const { connection, latest, live, wait } = opened(context);
  const refusal = { code: "too_many_sockets", message: "Trop d’onglets." };
  latest().events.ended(refusal);
  assert.deepEqual(
    [connection.state.value, connection.refusal.value, live()],
    ["offline", refusal, []],
  );
  wait(LAST_RETRY_MS);
  latest().events.accepted();
  assert.equal(connection.refusal.value, null);
});

for (const code of ["banned", "bad_token"]) {
  test(`after ${code} there are no more attempts`, (context) => {
    const { connection, links, latest, wait } = opened(context);
    latest().events.ended({ code, message: "" });
    connection.close();
    connection.open();
    connection.wake();
    wait(ATTEMPT_MS);
    assert.deepEqual([connection.state.value, links.length], ["refused", 1]);
  });
}

test("closing lets go of every attempt", (context) => {
  const { connection, live, wait } = opened(context);
  wait(SILENCE_MS + 100);
  connection.close();
  wait(ATTEMPT_MS);
  assert.deepEqual([connection.state.value, live()], ["closed", []]);
});
