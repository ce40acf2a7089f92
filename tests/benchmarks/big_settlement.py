"""Settling a very large round, beside just reading its events."""

from random import Random
from time import process_time

from domain.events import PlayerJoined, RoundClosed, WordAccepted
from domain.scoring import points
from infra.names import ROUND, new_id
from tests.benchmarks.figure import Figure
from tests.support.game import open_game, start_round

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
        under=round(3 * read, 2),
    )
    yield Figure(
        what="The same for each player",
        value=large / 10_000 * 1e6,
        unit="µs",
        baseline=small / 1_000 * 1e6,
        baseline_is="in a round of 1,000",
        under=round(1.5 * small / 1_000 * 1e6),
    )


def cost(folder, players):
    with open_game(folder) as game:
        round_id = fill(game, players)
        began = process_time()
        for _ in game.store.scan(ROUND + round_id):
            pass
        read = process_time()
        game.settlements.attempt(round_id, "benchmark")
        settled = process_time()
        assert game.results.progress(round_id) == ("settled", players)
    return read - began, settled - read


def fill(game, players):
    round_id, rng = start_round(game), Random(0)
    start = game.rounds.started(round_id)
    solution = list(game.rounds.solution(start.grid_id).values())
    finds = {new_id(): rng.sample(solution, WORDS_EACH) for _ in range(players)}
    with game.store.transaction() as transaction:
        stream = transaction.lock(ROUND + round_id)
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
