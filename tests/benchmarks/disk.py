"""The room that words and solo rounds take for good once packed, on each database.

Rounds are played, rated and packed in batches, as on a site's successive days. A figure is how much
the database grows from the second batch to the last, with its indexes and projections. It is taken
as a running site leaves it, where PostgreSQL has had its routine vacuum, then after `chasse pack`
has given the room back. The baseline is the first batch, before it is packed. Records that are kept
for 90 days only are pruned at once.
"""

from collections import Counter
from random import Random

from sqlalchemy import func, select

from domain.round.decide import Close, Submit
from infra.commands.packing import pack
from infra.commands.players import sign_up
from infra.commands.settlement import settle_round
from infra.ops.retention import prune
from infra.store.rounds import round_start
from infra.store.tables import metadata
from tests.benchmarks.figure import Figure
from tests.support import programs
from tests.support.fixtures import require
from tests.support.postgres import Postgres
from tests.support.store import (
    catch_up_workers,
    command,
    open_store,
    start_round,
    start_training,
    stock_grid,
    words_of,
)

BATCHES, ARENA_ROUNDS, SOLO_ROUNDS = 10, 5, 50
"""Rounds are by the batch."""
PLAYERS, ACCEPTED, REFUSED, DURATION = 100, 30, 10, 90_000
_rng = Random(0)


def measure(folder):
    words = ARENA_ROUNDS * PLAYERS * (ACCEPTED + REFUSED)
    with Postgres(require(programs.POSTGRES), fsync=False) as postgres:
        for what, batch, per_batch, unit, goal, guard in [
            ("A packed word", arena_rounds, words, "bytes", 65, 60),
            ("A packed training round and its grid", solo_rounds, 1000 * SOLO_ROUNDS, "kB", 6, 6.8),
        ]:
            with postgres.database() as postgres_url:
                for name, url in [("SQLite", None), ("PostgreSQL", postgres_url)]:
                    with open_store(folder / unit, url) as store:
                        unpacked, *packed = (each / per_batch for each in growth(store, batch))
                    for how, value in zip(("on a running site", "compacted"), packed, strict=True):
                        yield Figure(
                            what=f"{what}, {name}, {how}",
                            value=value,
                            unit=unit,
                            baseline=unpacked,
                            baseline_is="unpacked",
                            under=goal,
                            guard=guard,
                        )


def growth(store, batch):
    """The bytes of a batch: unpacked, packed, and compacted."""
    database, players = store.database, [sign_up(store, "Zoé")[0].player_id for _ in range(PLAYERS)]
    database.compact()
    empty, sizes = size(database), []
    for _ in range(BATCHES):
        batch(store, players)
        catch_up_workers(store)
        prune(store, retention_days=0)
        sizes.append(size(database))
        assert not any(step.difference for step in pack(store, older_than=0))
        if not database.is_sqlite:
            with database.read() as connection:
                connection.exec_driver_sql("VACUUM (TRUNCATE false)")
    database.compact()
    running = (sizes[-1] - sizes[1]) / (BATCHES - 2)
    return sizes[0] - empty, running, (size(database) - empty) / BATCHES


def size(database):
    """Without PostgreSQL's own catalogue, which compacting adds to."""
    if database.is_sqlite:
        return database.size()
    return sum(database.rows(select(*map(func.pg_total_relation_size, metadata.tables)))[0])


def arena_rounds(store, players):
    for _ in range(ARENA_ROUNDS):
        play(store, start_round(store), players)


def solo_rounds(store, players):
    for player in _rng.choices(players, k=SOLO_ROUNDS):
        stock_grid(store)
        play(store, start_training(store, player).round_id, [player])


def play(store, round_id, players):
    start = round_start(store, round_id)
    keys = words_of({"grid": str(start.grid)})
    words = sorted(
        (start.at + _rng.randrange(DURATION), player, word)
        for player in players
        for word in _rng.sample(keys, ACCEPTED) + [key + "W" for key in _rng.sample(keys, REFUSED)]
    )
    # Ids are as the page makes them.
    pages, counts, sent = {player: _rng.getrandbits(32) for player in players}, Counter(), []
    for at, player, word in words:
        counts[player] += 1
        sent.append(Submit(at, player, f"{pages[player]:x}-{counts[player]}", word))
    command(store, round_id, *sent, Close(start.at + DURATION))
    settle_round(store, round_id, holds_runs=False)
