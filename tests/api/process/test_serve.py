"""Starting and stopping, as an operator does."""

import json
import shutil
import signal
import socket
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import update

from domain.rules import Rules
from infra.store.tables import rounds
from tests.support.cli import assert_one_line
from tests.support.clock import SECOND
from tests.support.ports import free_port
from tests.support.site import CHASSE, Site
from tests.support.store import append_damaged, open_store, play_solo, start_round
from tests.support.waiting import eventually


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path, program=CHASSE) as site:
        yield site


def run(site, command, *flags, **settings):
    """In a process of its own only if the command takes over its process."""
    way = site.run if command in ("serve", "web", "worker") else site.invoke
    return way(command, *flags, **settings)


def worker_of(serve):
    return next((process for process in serve.group() if process.pid != serve.pid), None)


@pytest.mark.parametrize("way", ["stop", "interrupt"])
def test_serve_prints_its_address_and_no_warning_and_leaves_no_process(site, way):
    serve = site.serve(from_nothing=way == "stop")
    serve.wait_until(serve.output)
    site.player().join_arena()
    assert getattr(serve, way)() == 0
    assert serve.group() == []
    address, *logged = serve.output().splitlines()
    assert site.url in address
    assert {json.loads(line)["level"] for line in logged} == {"info"}
    # The file stands alone, without its write-ahead log.
    copy = shutil.copy(site.data_dir / "chasse.sqlite3", site.folder)
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT count(*) FROM rounds").fetchall() == [(1,)]


def test_a_client_that_names_a_lost_session_is_not_logged(long_arena):
    assert long_arena.get("/socket.io/?EIO=4&transport=polling&sid=lost").status_code == 400
    assert "lost" not in long_arena.output()


def test_a_dead_worker_is_replaced_and_no_worker_outlives_a_killed_server(site):
    serve = site.serve()
    worker_of(serve).kill()
    assert play_solo(site.player(), mode="training")["state"] == "settled"
    assert "starting another" in serve.output()

    serve.stop(signal.SIGKILL)
    eventually(lambda: not serve.group())


def test_a_second_serve_on_the_same_folder_is_refused(tmp_path):
    with Site(tmp_path) as site:
        site.serve()
        second = site.run("serve", port=free_port())
        assert_one_line(second, "already running", str(site.data_dir))
        assert site.get("/readyz").ok


def test_a_busy_port_is_named(site):
    with socket.create_server(("127.0.0.1", site.port), reuse_port=True):
        assert_one_line(site.run("serve"), str(site.port), "in use")


@pytest.mark.parametrize("command", ["serve", "web", "worker", "migrate", "verify"])
def test_an_unwritable_data_folder_is_named(site, command):
    (site.folder / "file").touch()
    assert_one_line(
        run(site, command, "--data-dir", site.folder / "file/data"), "cannot write", "file/data"
    )


@pytest.mark.parametrize(
    ("command", "setting", "value"),
    [
        ("migrate", "port", "huit"),
        ("migrate", "round_seconds", "0"),
        ("migrate", "break_seconds", "nan"),
        ("serve", "database_url", "mysql://user:hunter2@127.0.0.1/x"),
        ("migrate", "redis_url", "redis://127.0.0.1:port"),
    ],
)
def test_a_bad_setting_is_named(site, command, setting, value):
    done = run(site, command, **{setting: value})
    assert_one_line(done, f"CHASSE_{setting.upper()}")
    assert "hunter2" not in done.stderr


def test_a_database_that_cannot_be_used_is_one_line(site):
    site.data_dir.mkdir()
    (site.data_dir / "chasse.sqlite3").write_text("not a database" * 100)
    assert_one_line(site.run("serve"), "not a database")
    assert_one_line(
        site.invoke("migrate", database_url=f"postgres://127.0.0.1:{free_port()}/x"), "refused"
    )


@pytest.mark.parametrize("command", ["web", "worker", "verify", "export site.gz"])
def test_a_folder_with_no_game_is_named_and_not_made(site, command):
    assert_one_line(run(site, *command.split()), "chasse migrate", str(site.data_dir))
    assert not site.data_dir.exists()


def test_a_database_with_no_game_asks_for_a_migration(site, postgres_url):
    assert_one_line(site.run("web", database_url=postgres_url), "no game", "chasse migrate")


def test_a_server_logs_which_round_it_cannot_close_or_show(tmp_path):
    with open_store(tmp_path) as store, Site(tmp_path) as site:
        round_id = start_round(store, rules=Rules("arena", 4, duration=1))
        append_damaged(store, round_id, "PlayerJoined")
        web = site.web()
        site.clock.advance(SECOND)
        web.wait_until(lambda: "The clock is held up" in web.output())
        with store.database.write() as connection:
            connection.execute(update(rounds).values(state="closed"))
        assert site.get(f"/api/v1/rounds/{round_id}/replay").status_code == 500
        lines = [json.loads(line) for line in web.output().splitlines() if line.startswith("{")]
        told = {
            line["message"].partition(":")[0]: line["round_id"] for line in lines if "error" in line
        }
        assert told == {"The clock is held up": round_id, "unexpected error": round_id}
