"""Stores of a site that has had 1,000 rounds a day until now. Each size is made once a run.

A quarter are in the arena with 2 to 9 players, a quarter are daily attempts, and half are training.
A round has 45 events on average, and there is one player for five rounds. A few thousand rounds are
played by the real rules, and stored again and again under other players and times. The game's own
rebuild then makes the projections. Rounds share 100 solved grids, where a real site solves one for
most rounds, and they have no hares and are not rated.

The larger store holds 4.5 million events, and takes 1.1 GB.
"""

import atexit
import sqlite3
from collections import Counter
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random
from shutil import rmtree
from tempfile import mkdtemp
from typing import NamedTuple

from domain.days import day_of
from domain.events import (
    ArenaRoundStarted,
    DailyGridChosen,
    GridClaimed,
    GridDealt,
    GridSolved,
    SoloRoundStarted,
)
from domain.nicknames import propose
from infra.commands.players import sign_up
from infra.names import ARENA_STREAM, DAILY_PREFIX, GRID_PREFIX, ROUND_PREFIX, SOLO_PREFIX, new_id
from infra.projections.rebuild import rebuild
from infra.runtime.inputs import REAL
from infra.store import codec, metrics
from infra.store.metrics import Metric
from tests.benchmarks.scripts import DURATION, SETTLED_AT, script, solved_grid
from tests.support.store import fill_stock, lexicon, open_store

SIZES = 10_000, 100_000
DAY, ROUNDS_A_DAY, GRIDS = 86_400_000, 1_000, 100

_MODES = ["arena", "daily", "training", "training"]


class Store(NamedTuple):
    folder: Path
    """For a `Site` or `open_store`."""
    events: int
    regular: str
    """The token of a player who plays each daily challenge, and one arena round in ten."""


@cache
def store_of(rounds):
    folder = Path(mkdtemp(prefix="chasse-bench-"))
    atexit.register(rmtree, folder)
    with open_store(folder) as store:
        regular, token = sign_up(store, "Habituée")
        now, gap = store.clock.now(), DAY // ROUNDS_A_DAY
        starts = range(now - SETTLED_AT - rounds * gap, now - SETTLED_AT, gap)
        # The project's own writes would take an hour: each waits for the disk.
        with closing(sqlite3.connect(store.database.file)) as database, database:
            database.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
            _Scribe(database, lexicon().digest, regular.player_id).write(starts)
        assert not any(step.unreadable for step in rebuild(store))
        _record_history(store, starts)
        fill_stock(store)
        return Store(folder, store.size(), token)


class _Scribe:
    def __init__(self, database, lexicon_digest, regular):
        self._database = database
        self._digest = lexicon_digest
        self._regular = regular
        self._rng = Random(0)
        self._heads = Counter()
        self._yet_to_try = {}

    def write(self, starts):
        players = [new_id(REAL.chance) for _ in range(max(ROUNDS_A_DAY, len(starts) // 5))]
        rows = [(player, propose(self._rng), starts[0]) for player in players]
        self._database.executemany(
            "INSERT INTO players (player_id, nickname, created_at) VALUES (?, ?, ?)", rows
        )
        for number in range(GRIDS):
            self._grid(number, starts[0] - 1_000)
        for number, at in enumerate(starts):
            self._round(_MODES[number % len(_MODES)], at, players)
        heads = [(stream, version, starts[-1]) for stream, version in self._heads.items()]
        self._database.executemany("INSERT INTO streams VALUES (?, ?, ?)", heads)

    def _grid(self, number, at):
        (grid_id, grid, _), solution = solved_grid(number)
        solved = GridSolved(at, self._digest, tuple(solution.values()))
        self._append(
            GRID_PREFIX + grid_id, GridDealt(at, grid), solved, GridClaimed(at, ARENA_STREAM)
        )

    def _round(self, mode, at, players):
        rng, round_id, day = self._rng, new_id(REAL.chance), day_of(at)
        grid = day.toordinal() % GRIDS if mode == "daily" else rng.randrange(GRIDS)
        if mode == "arena":
            seated = rng.sample(players, rng.choice((2, 4, 9)))
            seated[0] = self._regular if rng.random() < 0.1 else seated[0]
            self._append(ARENA_STREAM, ArenaRoundStarted(at, round_id, at + DURATION))
            change = round_id, at + SETTLED_AT
            self._database.execute("INSERT INTO arena_changes VALUES (?, ?)", change)
        else:
            daily = mode == "daily"
            seated = [self._challenger(day, grid, at, players) if daily else rng.choice(players)]
            self._append(f"{SOLO_PREFIX}{mode}-{seated[0]}", SoloRoundStarted(at, round_id))
        blanks = {str(seat): player for seat, player in enumerate(seated)} | {"day": day}
        lines = script(mode, grid, len(seated), rng.randrange(10 if mode == "daily" else 1))
        stored = [(name, v, f'{{"at":{at + dt}{rest % blanks}') for name, v, dt, rest in lines]
        self._insert(ROUND_PREFIX + round_id, stored)
        attempt = round_id, at + SETTLED_AT, at + SETTLED_AT + rng.randint(5, 30)
        self._database.execute("INSERT INTO attempts VALUES (?, 1, 'host:1', ?, ?, NULL)", attempt)

    def _challenger(self, day, grid, at, players):
        if day not in self._yet_to_try:
            self._append(f"{DAILY_PREFIX}{day}", DailyGridChosen(at, *solved_grid(grid)[0]))
            self._yet_to_try[day] = [*self._rng.sample(players, ROUNDS_A_DAY // 2), self._regular]
        return self._yet_to_try[day].pop()

    def _append(self, stream, *events):
        self._insert(stream, [codec.encode(event) for event in events])

    def _insert(self, stream, stored):
        rows = [(stream, n, *event) for n, event in enumerate(stored, self._heads[stream] + 1)]
        self._heads[stream] += len(rows)
        self._database.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?)", rows)


def _record_history(store, starts):
    """What the charts would hold. Older rounds are left only in the total."""
    rng, charted = Random(0), starts[-7 * ROUNDS_A_DAY :]
    with store.database.write() as connection:
        metrics.count(connection, Metric.DELAY, 0, len(starts) - len(charted), bucket=32)
        for at in charted:
            metrics.duration(connection, Metric.DELAY, at, rng.lognormvariate(5.5, 0.5))
            metrics.duration(connection, Metric.SOLVE, at, rng.lognormvariate(1.5, 0.5))
            metrics.count(connection, Metric.WORDS, at, rng.randint(10, 70))
            metrics.peak(connection, Metric.PLAYERS, at, rng.randint(1, 9))
