"""Finished rounds, written straight into a store at the times a test chooses."""

from random import Random

from domain.round.decide import Close, Submit
from infra.commands.players import sign_up
from infra.commands.settlement import settle_round
from infra.store.rounds import round_start
from tests.support.store import command, lexicon, start_round, words_of

_CROWD_GRID = "RITA/ESEL/NTRS/AIEU"


def record(store, round_id, script, *, closed_after):
    """Play `(seconds, player_id, word)` lines, then close and settle the round. Nothing is held."""
    start = round_start(store, round_id).at
    submissions = (
        Submit(start + round(seconds * 1000), player_id, str(number), word, None, lexicon())
        for number, (seconds, player_id, word) in enumerate(sorted(script))
    )
    command(store, round_id, *submissions, Close(start + closed_after * 1000))
    settle_round(store, round_id, holds_runs=False)
    return round_id


def record_crowd(store, players, words_each):
    crowd = [sign_up(store, f"Joueur {n + 1}")[0].player_id for n in range(players)]
    return record_finds(store, crowd, words_each)


def record_finds(store, crowd, words_each):
    """An arena round in which everyone finds words of their own choosing, all through the 90 s."""
    rng, keys = Random(0), words_of({"grid": _CROWD_GRID})
    script = [
        (rng.uniform(1, 89), player_id, key)
        for player_id in crowd
        for key in rng.sample(keys, words_each)
    ]
    return record(store, start_round(store, _CROWD_GRID), script, closed_after=90)
