import os
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.infra.transfer.copies import FIRST_RELEASE
from tests.support.cli import assert_one_line
from tests.support.ports import free_port
from tests.support.site import Site
from tests.support.store import play_solo
from tests.support.visitor import Visitor
from tests.support.waiting import eventually


@contextmanager
def solo_rounds_going_on(site):
    """Yields the growing list of their reports, once there is one."""
    player, reports, enough = site.player(), [], threading.Event()

    def play():
        while not enough.is_set():
            reports.append(play_solo(player, 3, mode="journey", level=1))

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        try:
            eventually(lambda: reports or playing.done())
            yield reports
        finally:
            enough.set()
        playing.result()


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as site:
        yield site


def test_a_site_in_play_moves_to_postgresql_and_back_and_nobody_notices(site, postgres_url):
    servers, ana = site.launch(), site.player("Ana")
    report = play_solo(ana, 5, mode="training")
    code = ana.post("/api/v1/me/recovery-code").json()
    operator = Visitor(site.url, site.invoke("ops", "token").stdout.strip())
    round_, link = f"/api/v1/rounds/{report['round_id']}", {"key": report["share_key"]}

    def seen():
        answers = [ana.get("/api/v1/me/profile"), ana.get("/api/v1/me/export")]
        answers += [site.get(f"{round_}/{part}", params=link) for part in ("replay", "results.csv")]
        assert all(answer.ok for answer in answers)
        assert operator.get("/metrics").ok
        return ana.get(round_).json()["results"], [answer.text for answer in answers]

    for url in (postgres_url, f"sqlite:///{site.folder}/home-again.sqlite3"):
        before = seen()
        with solo_rounds_going_on(site):
            exported = site.invoke("export", "site.gz")
        assert exported.returncode == 0, exported.stderr
        assert stat.S_IMODE((site.folder / "site.gz").stat().st_mode) == 0o600
        assert [server.stop() for server in servers] == [0, 0]

        site.settings["database_url"] = url
        imported = site.invoke("import", "site.gz")
        assert imported.stdout.split()[1:5] == exported.stdout.split()[1:5], imported.stderr
        assert site.invoke("verify").returncode == 0
        servers = site.launch()
        assert seen() == before
        # Last, since it adds a device to what the player sees.
        assert site.post("/api/v1/recoveries", json=code).json()["player_id"] == ana.id


def test_a_bad_file_is_refused_before_a_database_is_made(site):
    (site.folder / "cut").write_bytes(FIRST_RELEASE.read_bytes()[:-40])
    os.mkfifo(site.folder / "pipe")
    for name, cause in [("cut", "cut short"), ("gone", "No such file"), ("pipe", "not a regular")]:
        assert_one_line(site.invoke("import", name), name, cause)
    assert not site.data_dir.exists()


def test_an_export_takes_the_place_of_nothing_but_an_export(site):
    assert_one_line(site.invoke("export", "site.gz"), "there is no game")
    assert site.invoke("import", FIRST_RELEASE).stdout == "Imported 12 events and 2 players.\n"
    assert_one_line(site.invoke("export", "data/chasse.sqlite3"), "is not an earlier export")
    assert_one_line(site.invoke("export", "nowhere/site.gz"), "cannot write nowhere/site.gz")
    assert_one_line(site.invoke("import", FIRST_RELEASE), "holds data")
    away = f"postgresql://127.0.0.1:{free_port()}/x"
    assert_one_line(site.invoke("export", "site.gz", database_url=away), "cannot use the database")
    assert [path.name for path in site.folder.iterdir()] == ["data"]
