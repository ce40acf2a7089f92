"""Settling a very large round, beside just reading its events."""

from random import Random
from time import process_time

from domain.events import PlayerJoined, RoundClosed, WordAccepted
from domain.scoring import points
from infra.commands.settlement_retries import attempt_settlement
from infra.names import ROUND_PREFIX, new_id
from infra.runtime.inputs import REAL
from infra.store.rounds import grid_solution, round_start
from tests.benchmarks._players import usual_keys
from tests.benchmarks.figure import Figure
from tests.support.store import open_store, progress, start_round

WORDS_EACH = 30


def measure(folder):
    (_, small), (read, large) = (
        cost(folder / str(players), players) for players in (1_000, 10_000)
    )
    yield Figure(
        what="CPU time to settle 10,000 players and 300,000 words",
        value=large,
        unit="s",
        baseline=read,
        baseline_is="reading and decoding the events",
        at_most_times=3,
        guard=4.5,
    )
    yield Figure(
        what="The same for each player",
        value=large / 10_000 * 1e6,
        unit="µs",
        baseline=small / 1_000 * 1e6,
        baseline_is="in a round of 1,000",
        at_most_times=1.5,
        guard=1.6,
    )


def cost(folder, players):
    with open_store(folder) as store:
        round_id = fill(store, players)
        began = process_time()
        for _ in store.scan(ROUND_PREFIX + round_id):
            pass
        read = process_time()
        attempt_settlement(store, round_id, "benchmark")
        settled = process_time()
        assert progress(store, round_id) == ("settled", players)
    return read - began, settled - read


def fill(store, players):
    round_id, rng = start_round(store), Random(0)
    start = round_start(store, round_id)
    solution = grid_solution(store, start.grid_id)
    # As people find them: words drawn at random would be held, and left out of the count.
    finds = {
        new_id(REAL.chance): [solution[key] for key in usual_keys(solution, rng, WORDS_EACH)]
        for _ in range(players)
    }
    with store.transaction() as transaction:
        stream = transaction.lock(ROUND_PREFIX + round_id)
        stream.append(*(PlayerJoined(start.at, player_id) for player_id in finds))
        for turn in range(WORDS_EACH):
            words = ((player_id, found[turn]) for player_id, found in finds.items())
            stream.append(
                *(
                    WordAccepted(start.at, each, str(turn), word.key, word.path, points(word.key))
                    for each, word in words
                )
            )
        stream.append(RoundClosed(start.ends_at))
    return round_id
