"""What 14 nightly backups of a steady site take, against the last one alone, on each database.

The site has played the same amount every day for three months, and packs what is a day old. Its
first days are played once, and restored on each database. It is small, which counts against it:
restic stores the last megabyte or so of each table again every night, whatever the site's size.
"""

from infra.commands.packing import pack
from infra.commands.players import sign_up
from tests.benchmarks.disk import PLAYERS, arena_rounds
from tests.benchmarks.figure import Figure
from tests.support import programs
from tests.support.cli import invoke
from tests.support.fixtures import require
from tests.support.postgres import Postgres
from tests.support.store import catch_up_workers, open_store

DAYS, NIGHTS = 90, 14


def measure(folder):
    require(programs.RESTIC)
    with open_store(folder) as store:
        players = [sign_up(store, "Zoé")[0].player_id for _ in range(PLAYERS)]
        for _ in range(DAYS - NIGHTS):
            play_a_day(store, players)
    run("backup", folder, None, folder / "first-days")
    with Postgres(require(programs.POSTGRES), fsync=False) as postgres:
        for name, url in [("SQLite", None), ("PostgreSQL", postgres.url())]:
            (site := folder / name).mkdir()
            run("restore", site, url, folder / "first-days")
            with open_store(site, url) as store:
                for _ in range(NIGHTS):
                    play_a_day(store, players)
                    run("backup", site, url, site / "nightly")
            run("backup", site, url, site / "once")
            yield Figure(
                what=f"{NIGHTS} nightly backups, {name}",
                value=megabytes(site / "nightly"),
                unit="MB",
                baseline=megabytes(site / "once"),
                baseline_is="one",
                at_most_times=1.5,
                guard=2.4,
            )


def play_a_day(store, players):
    assert not any(step.difference for step in pack(store, older_than=0))
    if not store.database.is_sqlite:
        with store.database.read() as connection:
            connection.exec_driver_sql("VACUUM")
    arena_rounds(store, players)
    catch_up_workers(store)


def run(command, site, url, backups):
    done = invoke(site, command, database_url=url, backup_dir=backups)
    assert done.returncode == 0, done.stderr


def megabytes(folder):
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6
