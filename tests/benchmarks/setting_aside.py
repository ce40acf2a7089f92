"""Setting aside a player who has 5,000 rounds, on a site where others play.

Each round has eight players of a pool of forty, with 10 to 20 words each, and the player wins it.
For 15 s of the work, 100 bystanders play 150 words a second as in `bystander`, and one more plays
an empty solo round every half second. The baseline is as long, before the decision. The site is
then killed, and this process takes the work up for 500 rounds.
"""

import asyncio
from random import Random
from statistics import median
from time import perf_counter, process_time, sleep

from domain import rating
from domain.events import PlayerJoined, RoundClosed, RoundStarted, WordAccepted
from domain.occasions import InArena
from domain.round.settlement import settle
from domain.round.state import Round
from domain.scoring import points
from infra.commands.players import sign_up
from infra.commands.ratings import rate_round
from infra.commands.recounts import recount_due_rounds
from infra.names import ROUND_PREFIX, new_id
from infra.store.conduct import recounts_left
from infra.store.rounds import grid_solution, round_start
from tests.benchmarks._swarm import swarm
from tests.benchmarks.bystander import BYSTANDERS, SETTINGS, words_beside
from tests.benchmarks.figure import Figure
from tests.support.site import Site
from tests.support.store import ARENA_RULES, fill_stock, play_solo, start_round

ROUNDS, POOL, PLAYERS, WORDS_EACH = 5_000, 40, 8, 20
SECONDS, TIMED = 15, 500
_APART = 30 * 60_000


def measure(folder):
    with Site(folder, **SETTINGS) as site:
        with site.open_store() as store:
            began, cheat = process_time(), fill(store)
            first_cost = process_time() - began
        processes = site.launch()
        quiet, busy = asyncio.run(compare(site, cheat))
        for process in processes:
            process.kill()
        with site.open_store() as store:
            left, began = recounts_left(store), process_time()
            while (done := left - recounts_left(store)) < TIMED:
                recount_due_rounds(store)
            cost = process_time() - began
    for number, what in enumerate(
        ("Words at p99", "An empty round from start to results, at the median")
    ):
        yield Figure(
            what=f"{what}, while the player is set aside",
            value=busy[number],
            unit="ms",
            baseline=quiet[number],
            baseline_is="before the decision",
            at_most_times=3,
            guard=3,
        )
    yield Figure(
        what=f"CPU time to count and rate a round again, with {left:,} left",
        value=1000 * cost / done,
        unit="ms",
        baseline=1000 * first_cost / ROUNDS,
        baseline_is="storing, counting and rating it the first time",
        at_most_times=2,
        guard=2.7,
    )


async def compare(site, cheat):
    loner = site.player()

    def settle_for_a_while(*first):
        if first:
            assert site.post(*first, json={"action": "set_aside"}, headers=operator).ok
        waits, until = [], perf_counter() + SECONDS
        while (began := perf_counter()) < until:
            play_solo(loner, mode="journey", level=1)
            waits.append(1000 * (perf_counter() - began))
            sleep(0.5)
        return waits

    async def figures(*first):
        work = asyncio.ensure_future(asyncio.to_thread(settle_for_a_while, *first))
        p99, lost = await words_beside(crowd, work)
        assert not lost
        return p99, median(work.result())

    operator = {"Authorization": f"Bearer {SETTINGS['ops_token']}"}
    async with swarm([site.url], BYSTANDERS) as crowd:
        await crowd.arrive()
        await crowd.until(lambda seat: seat.round)
        await words_beside(crowd, asyncio.sleep(1))
        return await figures(), await figures(f"/api/v1/ops/players/{cheat}/decisions")


def fill(store):
    """Gives the player's id."""
    rng, first = Random(0), store.clock.now() - ROUNDS * _APART
    cheat, *pool = (sign_up(store, f"Joueur {number}")[0].player_id for number in range(POOL))
    fill_stock(store)
    deal = round_start(store, start_round(store)).deal
    solution = grid_solution(store, deal.grid_id)
    words = sorted(solution.values(), key=lambda word: len(word.key))
    for at in range(first, first + ROUNDS * _APART, _APART):
        start = RoundStarted(at, ARENA_RULES, *deal, InArena(), (), rating.VERSION)
        rivals = rng.sample(pool, PLAYERS - 1)
        runs = {
            who: rng.sample(words[:60], rng.randint(WORDS_EACH // 2, WORDS_EACH)) for who in rivals
        }
        runs[cheat] = rng.sample(words[-40:], WORDS_EACH)
        events = [PlayerJoined(at, who) for who in runs]
        events += [
            WordAccepted(at, who, word.key, word.key, word.path, points(word.key))
            for who, found in runs.items()
            for word in found
        ]
        events.append(RoundClosed(start.ends_at))
        round_, round_id = Round(start, solution), new_id(rng)
        for event in events:
            round_.evolve(event)
        with store.transaction() as transaction:
            transaction.create(
                ROUND_PREFIX + round_id, start, *events, settle(round_, start.ends_at)
            )
        rate_round(store, round_id)
    return cheat
