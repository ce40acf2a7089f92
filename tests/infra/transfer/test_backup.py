import pytest

from domain.days import DAY
from infra.ops import backups
from infra.ops.health import health
from infra.ops.heartbeats import Heartbeat
from infra.ops.retention import prune
from infra.ops.status import status
from infra.store.backup.dump import dump
from tests.support.cli import assert_one_line, invoke
from tests.support.store import fill_stock, open_store, start_round

OLDER = [f"chasse-2020-01-0{day}-043000.jsonl.gz" for day in (1, 2, 3)]


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    for name in [*OLDER, "chasse-before-the-move.jsonl.gz"]:
        (folder / name).write_text("kept")
    return folder


def test_a_backup_restores_and_only_the_oldest_of_ours_are_deleted(tmp_path, database_url, folder):
    with open_store(tmp_path, database_url) as store:
        start_round(store)
        done = invoke(
            tmp_path, "backup", database_url=database_url, backup_dir=folder, backups_kept=2
        )
        assert done.stdout.endswith("Deleted 2 older backups.\n")
        assert backups.last_backup_at(store.database) == store.clock.now()
        kept, new, operators_own = sorted(folder.iterdir())
        assert (kept.name, operators_own.name) == (OLDER[-1], "chasse-before-the-move.jsonl.gz")
        restored = invoke(tmp_path, "import", new, data_dir=tmp_path / "restored")
        assert restored.stdout.startswith(f"Imported {store.size()} events")


def test_a_backup_that_does_not_read_back_deletes_nothing_else(tmp_path, folder, monkeypatch):
    def dump_to_a_bad_disk(database, file, advance):
        rows = dump(database, file, advance)
        file.write_bytes(file.read_bytes()[:-30])
        return rows

    monkeypatch.setattr(backups, "dump", dump_to_a_bad_disk)
    before = set(folder.iterdir())
    with open_store(tmp_path) as store:
        assert_one_line(invoke(tmp_path, "backup", backup_dir=folder, backups_kept=1), "cut short")
        assert set(folder.iterdir()) == before
        assert backups.last_backup_at(store.database) is None


def test_a_folder_that_cannot_be_made_is_named(tmp_path, folder):
    with open_store(tmp_path):
        done = invoke(tmp_path, "backup", backup_dir=folder / OLDER[0])
    assert_one_line(done, "cannot keep backups in", OLDER[0])


def test_an_old_backup_is_told_of_even_after_the_audit_log_is_pruned(tmp_path, monkeypatch):
    with open_store(tmp_path) as store:
        invoke(tmp_path, "backup")
        made_at = backups.last_backup_at(store.database)
        monkeypatch.setattr(store.clock, "now", lambda: made_at + 100 * DAY)
        prune(store, retention_days=90)
        fill_stock(store, grid_stock=2)
        for role in ("clock", "worker"):
            Heartbeat(store, role, name=role).beat(queue_depth=0)
        assert health(status(store, 2)).line == "The last backup is 2400 h old."
