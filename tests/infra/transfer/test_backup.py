"""`chasse backup` and `chasse restore`, with the real restic. The other machine is on loopback."""

import os
import socket
import subprocess

import pytest

from api.doctor.machine import examine
from domain.days import DAY
from infra.commands.packing import pack
from infra.ops import backups, shelves
from infra.ops.health import health
from infra.ops.retention import prune
from infra.ops.status import status
from infra.settings import Settings
from infra.store.backup.dump import write_tables
from tests.support import programs
from tests.support.app import local_site
from tests.support.cli import assert_one_line, invoke
from tests.support.fixtures import require
from tests.support.ports import free_port
from tests.support.process import Process
from tests.support.store import fill_stock, open_store, start_round
from tests.support.waiting import eventually

pytestmark = pytest.mark.release


@pytest.fixture(autouse=True)
def _restic():
    require(programs.RESTIC)


def back_up(folder, store, *flags, **settings):
    """A day later, to the usual place, which keeps two."""
    store.clock.advance(DAY)
    return invoke(folder, "backup", *flags, backup_dir="backups", backups_kept=2, **settings)


def listed(folder, *flags, **settings):
    return invoke(
        folder, "restore", "--list", *flags, backup_dir="backups", **settings
    ).stdout.split()


def told_of_backups(store):
    [found] = (str(each) for each in examine(Settings(), store) if each.subject == "Backups")
    return found


def test_backups_take_over_from_the_files_of_release_0_2_and_any_of_them_restores(
    tmp_path, database_url
):
    (tmp_path / "backups").mkdir()
    older, operators_own = "chasse-2020-01-01-043000.jsonl.gz", "chasse-before-the-move.jsonl.gz"
    with open_store(tmp_path, database_url) as store:
        for name in (older, operators_own):
            invoke(tmp_path, "export", f"backups/{name}", database_url=database_url)
        sizes, said = [], []
        for _ in range(2):
            start_round(store)
            assert any(step.events for step in pack(store, older_than=0))
            sizes.append(store.size())
            said.append(back_up(tmp_path, store, database_url=database_url).stdout)
        assert backups.last_at(store.database, backups.BACKUP) == store.clock.now()
        assert "they only sit beside the database" in told_of_backups(store)
    assert [each.partition(". ")[2] for each in said] == ["", "Deleted 1 older backup.\n"]
    assert [each.name for each in (tmp_path / "backups").glob("*.gz")] == [operators_own]
    for size, choice in zip(sizes, (["2027-01-16"], []), strict=True):
        done = invoke(tmp_path, "restore", *choice, backup_dir="backups", data_dir=f"at-{size}")
        assert done.stdout.startswith(f"Restored {size} events")


def test_a_backup_that_is_cut_short_or_was_killed_never_counts(tmp_path, monkeypatch):
    def write_to_a_bad_disk(database, file, advance):
        file.write(b'{"format": "chasse-aux-mots", "version": 1, "revision": "0002"}\n')
        return {}

    with open_store(tmp_path) as store:
        monkeypatch.setattr(backups, "write_tables", write_to_a_bad_disk)
        assert_one_line(back_up(tmp_path, store), "cut short")
        assert backups.last_at(store.database, backups.BACKUP) is None
        assert_one_line(invoke(tmp_path, "restore", backup_dir="backups"), "has no backup")
        monkeypatch.setattr(backups, "write_tables", write_tables)
        assert back_up(tmp_path, store).returncode == 0
    assert len(shelves.here(Settings(backup_dir=tmp_path / "backups")).snapshots()) == 1


def kill_restic_in(repository):
    """While it has the repository to itself: this command then waits for a new password."""
    command = ["restic", "--no-cache", "--repo", repository, "key", "passwd"]
    env = os.environ | {"RESTIC_PASSWORD": "sesame"}
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=env) as restic:
        eventually(lambda: any(repository.glob(f"locks/{'?' * 64}")))
        restic.kill()


def test_the_locks_of_a_killed_backup_do_not_stop_the_next(tmp_path):
    settings = {"backup_to": tmp_path / "away", "backup_key": "sesame"}
    with open_store(tmp_path) as store:
        back_up(tmp_path, store, **settings)
        for repository in ("backups/restic", "away"):
            kill_restic_in(tmp_path / repository)
        assert "and sent it away" in back_up(tmp_path, store, **settings).stdout


def test_reading_a_backup_holds_up_no_other(tmp_path):
    with open_store(tmp_path) as store:
        fill_stock(store, grid_stock=8)  # More than a pipe holds, so that restic waits.
        back_up(tmp_path, store)
        [first] = shelves.restorable(Settings(backup_dir=tmp_path / "backups"), from_away=False)
        with first.open("rb") as restoring:
            restoring.read(1)
            assert back_up(tmp_path, store).stderr == ""
            assert len(restoring.read()) > 2**17


def test_a_backup_stops_when_the_disk_reaches_its_floor(tmp_path, monkeypatch):
    free = iter([2**40])
    monkeypatch.setattr(
        "shutil.disk_usage", lambda _: type("Usage", (), {"free": next(free, 0), "total": 2**40})
    )
    with open_store(tmp_path) as store:
        start_round(store)
        assert_one_line(back_up(tmp_path, store), "needs 256 MB free")
    assert listed(tmp_path) == []


def test_a_site_that_began_again_raises_the_alarm_and_deletes_nothing_until_that_is_accepted(
    tmp_path,
):
    with open_store(tmp_path) as store:
        start_round(store)
        back_up(tmp_path, store)
    [good] = listed(tmp_path)
    (tmp_path / "data").rename(tmp_path / "unmounted")
    with local_site(tmp_path, ops_token="sesame") as site:
        store = site.store

        def alarms():
            return [
                good in health(status(store, 2)).line,
                "--accept-loss" in told_of_backups(store),
                "\nchasse_backup_alarm 1" in site.visitor("sesame").get("/metrics").text,
            ]

        for _ in range(2):
            assert_one_line(back_up(tmp_path, store), "lacks", good, "--accept-loss")
            start_round(store)
        restored = invoke(tmp_path, "restore", backup_dir="backups", data_dir="restored")
        assert restored.stdout.endswith(f"from {good}.\n")
        store.clock.advance(100 * DAY)
        prune(store, retention_days=90)
        assert alarms() == [True] * 3
        assert back_up(tmp_path, store, "--accept-loss").returncode == 0
        assert alarms() == [False] * 3
        assert len(listed(tmp_path)) == 4
        assert back_up(tmp_path, store).stdout.endswith("Deleted 1 older backup.\n")


def test_a_damaged_backup_does_not_hide_a_loss(tmp_path):
    (tmp_path / "backups").mkdir()
    sound, damaged = (tmp_path / f"backups/chasse-2020-01-0{n}-043000.jsonl.gz" for n in (1, 2))
    with open_store(tmp_path) as store:
        start_round(store)
        invoke(tmp_path, "export", sound)
    damaged.write_bytes(sound.read_bytes()[:-30])
    (tmp_path / "data").rename(tmp_path / "unmounted")
    with open_store(tmp_path) as store:
        assert_one_line(back_up(tmp_path, store), sound.name)


@pytest.fixture
def other_machine(tmp_path):
    """Its address, for CHASSE_BACKUP_TO."""
    port, folder = free_port(), tmp_path / "other-machine"
    folder.mkdir()
    access = "--addr", f"127.0.0.1:{port}", "--user", "club", "--pass", "hunter2"
    command = [require(programs.RCLONE), "serve", "restic", folder, "--config", "", *access]
    server = Process(command, tmp_path / "rclone.log", cwd=tmp_path)

    def answers():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        server.wait_until(answers)
        yield f"rest:http://club:hunter2@127.0.0.1:{port}/chasse"
    finally:
        server.kill()


def test_a_site_comes_back_on_a_new_machine_from_what_was_sent_away(tmp_path, other_machine):
    old, new = tmp_path / "old", tmp_path / "new"
    old.mkdir(), new.mkdir()
    with open_store(old) as store:
        said = []
        for _ in range(3):
            start_round(store)
            said.append(back_up(old, store, backup_to=other_machine).stdout)
        events = store.size()
        assert told_of_backups(store).endswith("and was sent away.")
    assert ["Keep the key" in each for each in said] == [True, False, False]
    sent = b"".join(f.read_bytes() for f in (tmp_path / "other-machine").rglob("*") if f.is_file())
    assert b"RoundStarted" not in sent

    settings = {"backup_to": other_machine, "backup_key": (old / "backups/key").read_text()}
    assert len(listed(new, "--away", **settings)) == 2
    wrong = invoke(new, "restore", "--away", **settings | {"backup_key": "guess"})
    assert_one_line(wrong, "wrong password")
    assert "hunter2" not in wrong.stderr
    assert invoke(new, "restore", "--away", **settings).stdout.startswith(f"Restored {events} ev")
    assert invoke(new, "verify").returncode == 0


def test_a_new_machine_that_was_not_restored_sends_nothing(tmp_path):
    settings = {"backup_to": tmp_path / "away", "backup_key": "sesame"}
    old, new = tmp_path / "old", tmp_path / "new"
    old.mkdir(), new.mkdir()
    with open_store(old) as store:
        start_round(store)
        back_up(old, store, **settings)
    with open_store(new) as store:
        store.clock.advance(DAY)
        assert_one_line(back_up(new, store, **settings), "lacks")
    assert listed(new, "--away", **settings) == listed(old)


def test_a_site_restored_over_a_new_installation_raises_no_alarm_and_is_sent_again(tmp_path):
    settings = {"backup_to": tmp_path / "away", "backup_key": "sesame"}
    old, new = tmp_path / "old", tmp_path / "new"
    old.mkdir(), new.mkdir()
    with open_store(old) as store:
        start_round(store)
        back_up(old, store, **settings)
    with open_store(new) as store:
        fill_stock(store, grid_stock=2)
        assert back_up(new, store).returncode == 0  # As the installer does.
    (new / "data").rename(new / "before")
    assert invoke(new, "restore", "--away", **settings).returncode == 0
    with open_store(new) as store:
        assert "and sent it away" in back_up(new, store, **settings).stdout


def test_a_backup_that_cannot_be_sent_is_kept_and_goes_with_the_next(tmp_path):
    (tmp_path / "mount").touch()
    away = tmp_path / "mount/chasse"
    with open_store(tmp_path) as store:
        assert_one_line(back_up(tmp_path, store, backup_to=away), "was not sent")
        assert backups.last_at(store.database, backups.BACKUP) is None
        (tmp_path / "mount").unlink()
        assert back_up(tmp_path, store, backup_to=away).returncode == 0
    assert len(listed(tmp_path, "--away", backup_to=away)) == 2
