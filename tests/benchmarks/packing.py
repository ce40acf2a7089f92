"""What packing costs: a packed round's replay, and live words while a large store is packed.

A first frame is what the replay's page asks for before it plays, from a process that has never read
the round: the median of a few tries, without a browser, whose own time would hide a difference.
Live words are those of `bystander`, on the larger store of `stores`, with a worker that has nothing
to do and then with every old round due.
"""

import asyncio
from contextlib import closing
from shutil import copytree
from statistics import median
from time import perf_counter

from sqlalchemy import delete, func, insert, select

from infra.bootstrap import connect
from infra.commands.packing import pack
from infra.ops.verification import verification
from infra.settings import Settings
from infra.store.backup.dump import dump
from infra.store.packs_due import DUE_WITHOUT_PACKS
from infra.store.tables import packs_due
from tests.benchmarks._swarm import swarm
from tests.benchmarks.bystander import BYSTANDERS, SETTINGS, words_beside
from tests.benchmarks.figure import Figure
from tests.benchmarks.stores import SIZES, store_of
from tests.infra.transfer.copies import load, quietly
from tests.support import programs
from tests.support.app import local_site
from tests.support.fixtures import require
from tests.support.past_rounds import record_crowd
from tests.support.postgres import Postgres
from tests.support.site import Site
from tests.support.store import open_store

CROWDS, WORDS_EACH, TRIES = (5, 3_000), 30, 7
ROUNDS, SECONDS = SIZES[-1], 30


def measure(folder):
    with Postgres(require(programs.POSTGRES)) as postgres:
        for figures in (replays, live_words):
            yield from figures(folder / f"{figures.__name__}-sqlite", None, "SQLite")
            with postgres.database() as url:
                yield from figures(folder / f"{figures.__name__}-postgres", url, "PostgreSQL")


def replays(folder, url, name):
    for players in CROWDS:
        with open_store(folder, url) as store:
            packed = record_crowd(store, players, WORDS_EACH)
            assert not any(step.difference for step in pack(store, older_than=0))
            twins = packed, record_crowd(store, players, WORDS_EACH)
        tries = [[first_frame(folder, url, each) for each in twins] for _ in range(TRIES)]
        value, baseline = map(median, zip(*tries, strict=True))
        yield Figure(
            what=f"First replay frame of a packed round of {players:,} players, {name}",
            value=value,
            unit="ms",
            baseline=baseline,
            baseline_is="the same round, unpacked",
            at_most_times=1.5,
            guard=2,
        )


def first_frame(folder, url, round_id):
    with local_site(folder, url) as site:
        site.do_the_workers_jobs()
        client, began = site.app.test_client(), perf_counter()
        for part in ("", "/overview", "/replay"):
            assert client.get(f"/api/v1/rounds/{round_id}{part}").status_code == 200
        return 1000 * (perf_counter() - began)


def live_words(folder, url, name):
    copy(store_of(ROUNDS).folder, folder, url)
    with Site(folder, database_url=url, **SETTINGS) as site, site.open_store() as store:
        execute(store, delete(packs_due))
        site.launch()
        quiet, busy, packed = asyncio.run(compare(site, store))
        is_sound = packed and not verification(store).differing
    yield Figure(
        what=f"Words at p99 while {packed / SECONDS:.0f} rounds are packed a second, {name}",
        value=busy,
        unit="ms",
        baseline=quiet,
        baseline_is="with nothing to pack",
        at_most_times=2,
        guard=2.2,
        flaw=None if is_sound else "rounds were left unpacked",
    )


async def compare(site, store):
    async def p99(seconds):
        figure, lost = await words_beside(crowd, asyncio.sleep(seconds))
        assert not lost
        return figure

    def left():
        return store.database.scalars(select(func.count()).select_from(packs_due))[0]

    async with swarm([site.url], BYSTANDERS) as crowd:
        await crowd.arrive()
        await crowd.until(lambda seat: seat.round)
        await p99(1)
        quiet = await p99(SECONDS)
        execute(
            store, delete(packs_due), insert(packs_due).from_select(packs_due.c, DUE_WITHOUT_PACKS)
        )
        await p99(1)
        before = left()
        return quiet, await p99(SECONDS), before - left()


def copy(source, folder, url):
    if url is None:
        copytree(source / "data", folder / "data")
        return
    folder.mkdir()
    with open_store(source) as store:
        dump(store.database, folder / "export", quietly)
    with closing(connect(Settings(data_dir=folder / "data", database_url=url))) as database:
        load(database, folder / "export")
        with database.read() as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")


def execute(store, *statements):
    with store.database.write() as connection:
        for statement in statements:
            connection.execute(statement)
