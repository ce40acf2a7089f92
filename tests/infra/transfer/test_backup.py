import pytest

from api.doctor.machine import examine
from domain.days import DAY
from infra.ops import backups
from infra.ops.health import health
from infra.ops.heartbeats import Heartbeat
from infra.ops.retention import prune
from infra.ops.status import status
from infra.settings import Settings
from infra.store.backup.dump import dump
from tests.support.app import local_site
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
        assert backups.last_at(store.database, backups.BACKUP) == store.clock.now()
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
        assert backups.last_at(store.database, backups.BACKUP) is None


def test_a_folder_that_cannot_be_made_is_named(tmp_path, folder):
    with open_store(tmp_path):
        done = invoke(tmp_path, "backup", backup_dir=folder / OLDER[0])
    assert_one_line(done, "cannot keep backups in", OLDER[0])


def test_an_old_backup_is_told_of_even_after_the_audit_log_is_pruned(tmp_path, monkeypatch):
    with open_store(tmp_path) as store:
        invoke(tmp_path, "backup")
        made_at = backups.last_at(store.database, backups.BACKUP)
        monkeypatch.setattr(store.clock, "now", lambda: made_at + 100 * DAY)
        prune(store, retention_days=90)
        fill_stock(store, grid_stock=2)
        for role in ("clock", "worker"):
            Heartbeat(store, role, name=role).beat(queue_depth=0)
        assert health(status(store, 2)).line == "The last backup is 2400 h old."


def back_up(tmp_path, store, *flags, **settings):
    """A day later, to the usual place, which keeps two."""
    store.clock.advance(DAY)
    return invoke(tmp_path, "backup", *flags, backup_dir="backups", backups_kept=2, **settings)


@pytest.fixture
def good(tmp_path):
    """Two backups of a site whose data folder is then lost."""
    with open_store(tmp_path) as store:
        for _ in range(2):
            start_round(store)
            assert back_up(tmp_path, store).returncode == 0
    (tmp_path / "data").rename(tmp_path / "unmounted")
    return {file: file.read_bytes() for file in sorted((tmp_path / "backups").iterdir())}


def are_intact(files):
    return all(file.exists() and file.read_bytes() == content for file, content in files.items())


def test_a_site_that_began_again_deletes_no_backup_however_much_it_grows(
    tmp_path, database_url, good
):
    with open_store(tmp_path, database_url) as store:
        for _ in range(5):
            done = back_up(tmp_path, store, database_url=database_url)
            assert_one_line(done, "lacks", max(good).name, "--accept-loss")
            start_round(store)
    assert are_intact(good)
    assert len(list((tmp_path / "backups").glob("*.after-loss.*"))) == 5


def test_a_database_with_no_game_is_named_and_deletes_nothing(tmp_path, postgres_url, good):
    done = invoke(tmp_path, "backup", backup_dir="backups", database_url=postgres_url)
    assert_one_line(done, "there is no game")
    assert are_intact(good)


def test_a_damaged_backup_does_not_hide_a_loss(tmp_path, good):
    earlier, last = good
    last.write_bytes(good[last][:-30])
    with open_store(tmp_path) as store:
        assert_one_line(back_up(tmp_path, store), earlier.name)


def test_a_loss_shows_in_the_health_line_the_doctor_and_the_metrics_until_accepted(tmp_path, good):
    with local_site(tmp_path, ops_token="sesame") as site:
        store = site.store

        def alarms():
            [found] = (each for each in examine(Settings(), store) if "Backups:" in str(each))
            return [
                max(good).name in health(status(store, 2)).line,
                "--accept-loss" in str(found),
                "\nchasse_backup_alarm 1" in site.visitor("sesame").get("/metrics").text,
            ]

        back_up(tmp_path, store)
        store.clock.advance(100 * DAY)
        prune(store, retention_days=90)
        assert alarms() == [True] * 3
        assert back_up(tmp_path, store, "--accept-loss").returncode == 0
        assert alarms() == [False] * 3
        assert are_intact(good)
        assert [back_up(tmp_path, store).returncode for _ in range(2)] == [0, 0]
    assert len(list((tmp_path / "backups").iterdir())) == 2


def test_once_the_data_is_back_the_copies_of_the_empty_site_push_no_backup_out(tmp_path, good):
    with open_store(tmp_path) as store:
        assert [back_up(tmp_path, store).returncode for _ in range(3)] == [2] * 3
        assert back_up(tmp_path, store, data_dir="unmounted").returncode == 0
    assert [file.exists() for file in good] == [False, True]


def test_restoring_the_last_backup_is_no_loss_and_restoring_an_older_one_is(tmp_path, good):
    with open_store(tmp_path) as store:
        for file, exit_status in zip(good, (2, 0), strict=True):
            invoke(tmp_path, "import", file, data_dir=file.name)
            assert back_up(tmp_path, store, data_dir=file.name).returncode == exit_status
