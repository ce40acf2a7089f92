"""What 14 nightly backups of a steady site take, against the last one alone, on each database.

The site has played the same amount every day for three months, and packs what is a day old. It is
small, which counts against it: restic stores the last megabyte or so of each table again every
night, whatever the site's size.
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
    with Postgres(require(programs.POSTGRES), fsync=False) as postgres:
        for name, url in [("SQLite", None), ("PostgreSQL", postgres.url())]:
            (folder / name).mkdir()
            yield figure(folder / name, url)


def figure(folder, url):
    def back_up(to):
        done = invoke(folder, "backup", database_url=url, backup_dir=to)
        assert done.returncode == 0, done.stderr
        return sum(file.stat().st_size for file in (folder / to).rglob("*") if file.is_file()) / 1e6

    with open_store(folder, url) as store:
        players = [sign_up(store, "Zoé")[0].player_id for _ in range(PLAYERS)]
        for day in range(DAYS):
            assert not any(step.difference for step in pack(store, older_than=0))
            if url:
                with store.database.read() as connection:
                    connection.exec_driver_sql("VACUUM")
            arena_rounds(store, players)
            catch_up_workers(store)
            nightly = back_up("nightly") if day >= DAYS - NIGHTS else None
    return Figure(
        what=f"{NIGHTS} nightly backups, {folder.name}",
        value=nightly,
        unit="MB",
        baseline=back_up("once"),
        baseline_is="one",
        at_most_times=1.5,
    )
