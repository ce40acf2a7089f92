"""A real server with a past: more players than a page holds, in the arena and in the daily."""

from contextlib import contextmanager, nullcontext
from datetime import timedelta
from itertools import count
from unittest.mock import patch

from domain.days import day_of, end_of
from domain.occasions import InArena
from domain.scoring import SCALE
from domain.solution import Deal
from infra.commands.players import sign_up
from infra.commands.rounds import start_round
from infra.commands.settlement import settle_round
from infra.queries.daily import grid_of
from tests.e2e.known_grid import GRID, SOLUTION
from tests.support.clock import HOUR, START, StoppedClock
from tests.support.site import Site
from tests.support.store import (
    ARENA_RULES,
    open_store,
    play,
    start_daily,
    stock_grid,
)

CROWD = 55
SHORT_WORDS = [key for key in SOLUTION if len(key) <= 4]
"""Each is worth one point."""


class Past:
    """Writes rounds into a site's store, on the known grid, as if they had been played earlier."""

    def __init__(self, store):
        self.store = store
        self.today = day_of(START)
        self._written = count()
        self._grid = Deal(stock_grid(store, str(GRID)), GRID, SCALE)

    def day(self, days_ago):
        return self.today - timedelta(days_ago)

    def arena(self, words_by_player, days_ago=0, rules=ARENA_RULES):
        self._go_back(days_ago)
        return self._play(
            lambda transaction: start_round(transaction, rules, InArena(), deal=self._grid),
            words_by_player,
        )

    def daily(self, player_id, words, days_ago):
        self._go_back(days_ago)
        if not grid_of(self.store, self.day(days_ago)):
            stock_grid(self.store, str(GRID))
        return self._play(lambda _: start_daily(self.store, player_id), {player_id: words})

    def _play(self, start, words_by_player):
        """In one transaction, or the server would close a round so old before it has its words."""
        store = self.store
        with (
            store.transaction() as one,
            patch.multiple(store, transaction=lambda: nullcontext(one), rows=one.rows),
        ):
            round_id = start(one).round_id
            play(store, round_id, words_by_player)
        settle_round(store, round_id, holds_runs=False)
        return round_id

    def _go_back(self, days_ago):
        """Each round of a day comes after the one written before it."""
        base = end_of(self.day(days_ago)) if days_ago else START
        self.store.clock.time = base - HOUR + next(self._written)


@contextmanager
def serving_crowd(folder):
    """The crowd scored 2 to 56 points, in the arena today and in today's and yesterday's daily."""
    with (
        Site(folder) as site,
        open_store(folder, clock=StoppedClock(), with_journey=True) as store,
    ):
        site.past = past = Past(store)
        crowd = {
            sign_up(store, f"Joueur {number}")[0].player_id: SHORT_WORDS[: number + 1]
            for number in range(1, CROWD + 1)
        }
        past.arena(crowd)
        for days_ago in (1, 0):
            for player_id, words in crowd.items():
                past.daily(player_id, words, days_ago)
        site.launch()
        yield site
