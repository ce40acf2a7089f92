"""The room that words and solo rounds take for good, on each database and in an export."""

from random import Random

from domain.round.decide import Close, Submit
from infra.commands.players import sign_up
from infra.commands.settlement import settle_round
from infra.store.backup.dump import dump
from infra.store.rounds import round_start
from tests.benchmarks.figure import Figure
from tests.support import programs
from tests.support.fixtures import require
from tests.support.postgres import Postgres
from tests.support.store import (
    command,
    open_store,
    start_round,
    start_training,
    stock_grid,
    words_of,
)

ARENA_ROUNDS, PLAYERS, SOLO_ROUNDS = 50, 100, 200
ACCEPTED, REFUSED = 30, 10
_SIZE = {
    True: "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    False: "SELECT pg_database_size(current_database())",
}
_rng = Random(0)


def measure(folder):
    with Postgres(require(programs.POSTGRES)) as postgres:
        for name, url in [("SQLite", None), ("PostgreSQL", postgres.url())]:
            with open_store(folder, url) as store:
                yield from figures(store, name, folder / "export")


def figures(store, name, export):
    players = [sign_up(store, "Zoé")[0].player_id for _ in range(PLAYERS)]

    def sizes():
        dump(store.database, export, lambda _: None)
        with store.database.read() as connection:
            stored = connection.exec_driver_sql(_SIZE[store.database.is_sqlite]).scalar()
        return stored, export.stat().st_size

    def figure(what, before, scale, unit):
        stored, exported = ((new - old) * scale for old, new in zip(before, sizes(), strict=True))
        return Figure(
            what=f"{what}, {name}",
            value=stored,
            baseline=exported,
            baseline_is="exported",
            unit=unit,
        )

    before = sizes()
    for _ in range(ARENA_ROUNDS):
        play(store, start_round(store), players)
    words = ARENA_ROUNDS * PLAYERS * (ACCEPTED + REFUSED)
    yield figure("A million arena words", before, 1 / words, unit="MB")

    before = sizes()
    for player in _rng.choices(players, k=SOLO_ROUNDS):
        stock_grid(store)
        play(store, start_training(store, player).round_id, [player])
    yield figure("A solo round", before, 1 / SOLO_ROUNDS / 1000, unit="kB")


def play(store, round_id, players):
    keys, now = words_of({"grid": str(round_start(store, round_id).grid)}), store.clock.now()
    words = [
        (player, word)
        for player in players
        for word in _rng.sample(keys, ACCEPTED) + [key + "W" for key in _rng.sample(keys, REFUSED)]
    ]
    _rng.shuffle(words)
    sent = [
        Submit(now + number, player, submission_id(), word)
        for number, (player, word) in enumerate(words)
    ]
    command(store, round_id, *sent, Close(now + len(sent)))
    settle_round(store, round_id, holds_runs=False)


def submission_id():
    """As the page makes them."""
    return "-".join(str(_rng.getrandbits(32)) for _ in range(3))
