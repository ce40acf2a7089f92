"""Tournaments on a store, with the test in the place of the web processes' loops."""

from datetime import time

from infra.commands.arena import Timetable, advance_arena, run_tournaments
from infra.commands.settlement import settle_round
from infra.names import ARENA_STREAM
from tests.support.clock import HOUR, START
from tests.support.store import play, stock_grid

EVENING = Timetable(90_000, 25_000, [time(21)])
NINE = START + 12 * HOUR
TONIGHT = "20270115200000"
"""The id of the tournament at `NINE`."""


def play_a_round(store, words_by_player):
    """Start the round that is due, play and settle it, and go to the end of its break."""
    # The oldest grid in stock is played first.
    now, store.clock.time = store.clock.time, 0
    stock_grid(store, "LUNE/FRAC/ETNO/ESCE")
    store.clock.time = now
    advance_arena(store, EVENING, attended=True)
    started = store.latest(ARENA_STREAM)
    play(store, started.round_id, words_by_player)
    store.clock.time = started.ends_at
    settle_round(store, started.round_id)
    run_tournaments(store, EVENING, attended=False)
    store.clock.advance(EVENING.break_)
    return started.round_id
