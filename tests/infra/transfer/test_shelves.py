"""What a backup refuses, and which older ones it deletes. None of this needs restic."""

from pathlib import Path

import pytest

from domain.days import DAY
from infra.ops import backups
from infra.ops.health import health
from infra.ops.heartbeats import Heartbeat
from infra.ops.retention import prune
from infra.ops.shelves import surplus
from infra.ops.status import status
from infra.store.audit import record_action
from tests.support.cli import assert_one_line, invoke
from tests.support.store import fill_stock, open_store


def name(day):
    number, dot, kind = day.partition(".")
    return f"chasse-2020-01-0{number}-043000{dot}{kind}"


@pytest.mark.parametrize(
    ("there", "new", "deleted"),
    [
        (["1", "2", "3"], "4", ["2", "1"]),
        (["2", "3"], "1", ["2"]),
        (["1", "2.after-loss", "3.after-loss"], "4", []),
        (["1", "2.after-loss", "3", "4.schema-0008", "5"], "6", ["3", "2.after-loss", "1"]),
    ],
    ids=["the oldest", "a clock set back", "an empty site pushes none out", "those named apart"],
)
def test_two_regular_backups_are_kept(there, new, deleted):
    copies = [Path(name(each)) for each in (*there, new)] + [Path("chasse-before-the-move")]
    assert [each.name for each in surplus(copies, name(new), kept=2)] == list(map(name, deleted))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"backup_dir": "file/backups"}, "cannot keep backups in"),
        ({"disk_floor_mb": 10**9}, "a backup needs 1,000,000,000 MB free"),
        ({"backup_to": "example.org:backups"}, "CHASSE_BACKUP_TO: not a restic address"),
    ],
)
def test_what_stops_a_backup_is_named(tmp_path, settings, cause):
    (tmp_path / "file").touch()
    with open_store(tmp_path):
        assert_one_line(invoke(tmp_path, "backup", **settings), cause)


def test_a_machine_without_restic_is_told_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with open_store(tmp_path):
        assert_one_line(invoke(tmp_path, "backup"), "apt-get install restic")


def test_a_database_with_no_game_is_not_backed_up(tmp_path, postgres_url):
    assert_one_line(invoke(tmp_path, "backup", database_url=postgres_url), "there is no game")


def test_an_old_backup_is_told_of_even_after_the_audit_log_is_pruned(tmp_path):
    with open_store(tmp_path) as store:
        entry = "cron", backups.BACKUP, name("1"), backups.KEPT_HERE
        record_action(store.database, store.chance, store.clock.now(), *entry)
        store.clock.advance(100 * DAY)
        prune(store, retention_days=90)
        fill_stock(store, grid_stock=2)
        for role in ("clock", "worker"):
            Heartbeat(store, role, name=role).beat(queue_depth=0)
        assert health(status(store, 2)).line == "The last backup is 2400 h old."
