"""What eight clients who loop on one request cost other players' words, for every request.

It walks the application's URL map and the table of socket messages. The store has 10,000 rounds,
then one of 3,000 players and 90,000 words, a match of 20 rounds and 60 players, and a full
challenge. Caches start cold. 100 bystanders play 150 words a second in the arena, each timed from
when it was due. The clients loop for 1.5 s on each request, and words are timed until the last of
those is answered. A download is cut short. The baseline is 5 s with no such client.

`ROUTES` keeps the requests that match a regular expression: make bench ARGS=bystander ROUTES=csv
"""

import asyncio
import os
import re
from collections import Counter
from contextlib import AsyncExitStack, suppress
from itertools import count, cycle, islice

from domain.rules import USUAL_SEATS
from tests.benchmarks._busy_site import prepare
from tests.benchmarks._requests import SOCKET, targets
from tests.benchmarks._swarm import http_session, now, percentile, swarm
from tests.benchmarks.figure import Figure
from tests.support.app import app_on
from tests.support.site import Site

CLIENTS, SECONDS, QUIET_SECONDS = 8, 1.5, 5
BYSTANDERS, WORDS_A_SECOND = 100, 150
OPS_TOKEN = "benchmark"
SETTINGS = {
    "ops_token": OPS_TOKEN,
    "round_seconds": 3_600,
    "signups_per_minute": 10 * BYSTANDERS,
    "daily_events_per_address": 10**9,
}


def measure(folder):
    yield from walk(folder, prepare(folder), os.environ.get("ROUTES", ""))


def walk(folder, cast, pattern):
    with Site(folder, **SETTINGS) as site:
        with site.open_store() as store:
            chosen = [
                each for each in targets(app_on(store), cast) if re.search(pattern, str(each))
            ]
        site.serve()
        figures = asyncio.run(compare(site, cast, chosen))
    return sorted(figures, key=lambda figure: figure.value)


async def compare(site, cast, chosen):
    async with swarm([site.url], BYSTANDERS) as crowd:
        await crowd.arrive()
        await crowd.until(lambda seat: seat.round)
        await words_beside(crowd, asyncio.sleep(1))
        quiet, _ = await words_beside(crowd, asyncio.sleep(QUIET_SECONDS))
        figures, clients = [], Clients(site, crowd.seats[0].server, cast)
        for target in chosen:
            answers = Counter()
            p99, lost = await words_beside(crowd, clients.loop_on(target, answers))
            told = ", ".join(f"{number} × {answer}" for answer, number in answers.most_common())
            failed = answers.keys() & {500, "internal"}
            figures.append(
                Figure(
                    what=f"Words at p99 beside {target}\n[dim]{told}",
                    value=p99,
                    unit="ms",
                    baseline=quiet,
                    baseline_is="a quiet site",
                    at_most_times=10,
                    guard=30,
                    flaw=f"{lost} words got no verdict"
                    if lost
                    else "it failed"
                    if failed
                    else None,
                )
            )
        return figures


async def words_beside(crowd, work):
    """The p99 of the words that fall due during `work`, and how many got no verdict."""

    async def say(seat, due):
        answer = await crowd.say_a_word(seat)
        return now() - due, "verdict" not in answer

    working, began, words = asyncio.ensure_future(work), now(), []
    for number, seat in enumerate(cycle(crowd.seats)):
        due = began + 1000 * number / WORDS_A_SECOND
        await asyncio.sleep((due - now()) / 1000)
        if working.done():
            break
        words.append(asyncio.create_task(say(seat, due)))
    await working
    waits, lost = zip(*await asyncio.gather(*words), strict=True)
    return percentile(waits, 0.99), sum(lost)


class Clients:
    """The room's host and seven of its members, who change so that rate limits start afresh."""

    def __init__(self, site, server, cast):
        self._site, self._server = site, server
        self._host, *others = (token for _, token in cast.players)
        self._members = cycle(others[: USUAL_SEATS - 1])
        self._strangers = iter(others[USUAL_SEATS:])

    async def loop_on(self, target, answers):
        """Counts each status, or each message's error code, in `answers`."""
        async with AsyncExitStack() as stack:
            connect = self._socket if target.method == SOCKET else self._http
            senders = [await connect(stack, target, token) for token in self._tokens(target)]
            until = now() + 1000 * SECONDS

            async def loop(first, send):
                for number in count(first):
                    if now() > until:
                        return
                    answers[await send(target.inputs[number % len(target.inputs)], until)] += 1

            await asyncio.gather(*(loop(*each) for each in enumerate(senders)))

    def _tokens(self, target):
        if re.search("/ops|/metrics", target.name):
            return [OPS_TOKEN] * CLIENTS
        if target.method == "DELETE":
            return list(islice(self._strangers, CLIENTS))
        return [self._host, *islice(self._members, CLIENTS - 1)]

    async def _http(self, stack, target, token):
        session = await stack.enter_async_context(http_session())
        options = {"headers": {"Authorization": f"Bearer {token}"}, "allow_redirects": False}

        async def send(fields, until):
            given = {"params" if target.method == "GET" else "json": fields}
            url = self._site.url + target.path
            async with session.request(target.method, url, **options, **given) as answer:
                while await answer.content.readany() and now() < until:
                    pass
                return answer.status

        return send

    async def _socket(self, stack, target, token):
        link = await stack.enter_async_context(self._server.connect(token))

        async def listen():
            with suppress(ConnectionError):
                await link.listen({})

        stack.callback(asyncio.create_task(listen()).cancel)

        async def send(payload, _until):
            answer = asyncio.get_running_loop().create_future()
            await link.send(target.name, payload, answer.set_result)
            async with asyncio.timeout(60):
                told = await answer
            return "ok" if told["ok"] else told["error"]["code"]

        return send
