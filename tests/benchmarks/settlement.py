"""From a small round's deadline, which comes before its close, to the news of its settlement.

Five players find ten words each, and the worst of 5 rounds counts. The baseline is the same wait
for `round.closed`.
"""

from time import time

from domain.grid import Grid
from lexicon.dictionary import Lexicon
from lexicon.solver import solve
from tests.benchmarks.figure import Figure
from tests.support.site import Site

ROUNDS, PLAYERS, WORDS_EACH = 5, 5, 10


def measure(folder):
    with Site(folder, round_seconds=3, break_seconds=3) as site:
        site.serve()
        players = [site.player() for _ in range(PLAYERS)]
        closes, settlements = zip(*(play_a_round(players) for _ in range(ROUNDS)), strict=True)
    yield Figure(
        what=f"Settling {PLAYERS} players, worst of {ROUNDS} rounds",
        value=max(settlements),
        unit="s",
        baseline=max(closes),
        baseline_is="the close alone",
        at_most_times=2.6,
        guard=2,
    )


def play_a_round(players):
    round_ = players[0].join_arena()
    round_id = round_["round_id"]
    keys = list(solve(Lexicon.open(), Grid.parse(round_["grid"])))[:WORDS_EACH]
    for player in players:
        player.call("arena.join")
        for key in keys:
            player.submit(round_id, key)

    def seconds_until(news):
        players[0].wait_for(news, lambda message: message["round_id"] == round_id)
        return time() - round_["ends_at"] / 1000

    return seconds_until("round.closed"), seconds_until("round.settled")
