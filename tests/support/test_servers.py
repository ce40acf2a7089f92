"""The rig's own promises: servers come back after an outage, and nothing is left running."""

import sys
from pathlib import Path

import psutil
import psycopg
import pytest
from redis import Redis

from tests.support import programs
from tests.support.process import Process
from tests.support.site import Site
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]


def test_postgres_keeps_its_data_through_an_outage(postgres, postgres_url):
    with psycopg.connect(postgres_url) as connection:
        connection.execute("CREATE TABLE words AS SELECT 'été' AS word")
    postgres.stop()
    with pytest.raises(psycopg.OperationalError):
        psycopg.connect(postgres_url)
    postgres.start()
    with psycopg.connect(postgres_url) as connection:
        assert connection.execute("SELECT word FROM words").fetchall() == [("été",)]


def test_redis_comes_back_empty(redis):
    with Redis.from_url(redis.url) as client:
        client.set("word", "lune")
    redis.stop()
    redis.start()
    with Redis.from_url(redis.url) as client:
        assert client.keys() == []


def test_a_site_takes_its_children_and_theirs_with_it(tmp_path):
    with Site(tmp_path, program="/bin/sh") as site:
        shell = site.start("-c", "sleep 60 & sleep 60 & wait")
        eventually(lambda: len(shell.group()) == 3)
    assert shell.group() == []


def test_a_process_does_not_outlive_a_killed_test_run(tmp_path):
    script = f"""if True:
        import pathlib, time
        from tests.support.process import Process
        child = Process(["sleep", 60], pathlib.Path({str(tmp_path / "child.log")!r}))
        print(child.pid, flush=True)
        time.sleep(60)
    """
    run = Process([sys.executable, "-c", script], tmp_path / "run.log", cwd=ROOT)
    try:
        child = psutil.Process(int(run.wait_until(run.output)))
    finally:
        run.kill()

    def ended():
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(ended)


def test_a_site_has_its_own_settings_and_none_from_the_shell(tmp_path, monkeypatch):
    monkeypatch.setenv("CHASSE_REDIS_URL", "redis://127.0.0.1:1")
    with Site(tmp_path, program="/usr/bin/env", round_seconds=3) as site:
        variables = site.run().stdout.splitlines()
    assert {line for line in variables if line.startswith("CHASSE_")} == {
        f"CHASSE_DATA_DIR={site.data_dir}",
        "CHASSE_FAIR_PLAY=review",
        "CHASSE_GRID_STOCK=12",
        f"CHASSE_PORT={site.port}",
        "CHASSE_ROUND_SECONDS=3",
        "CHASSE_TOURNAMENT_TIMES=none",
    }


def test_an_installation_turns_off_only_the_services_that_it_brought(monkeypatch):
    services, commands = {"nginx"}, []
    monkeypatch.setattr(programs.Program, "find", lambda _: None)
    monkeypatch.setattr(programs.Program, "package", lambda program: program.apt)
    monkeypatch.setattr(programs.os, "geteuid", lambda: 0)
    monkeypatch.setattr(programs.shutil, "which", lambda _: True)
    monkeypatch.setattr(programs, "_exists", services.__contains__)
    monkeypatch.setattr(programs, "_apt_get", lambda *words: services.update(words))
    monkeypatch.setattr(programs.subprocess, "run", lambda words, **_: commands.append(words[1:]))
    programs.install_missing(programs.FOR_TESTS)
    assert commands == []
    programs.install_missing([programs.NGINX, programs.CADDY])
    assert commands == [["caddy", "stop"], ["caddy", "disable"]]


def test_nothing_waits_to_kill_the_id_of_a_process_that_has_ended(tmp_path):
    def watchdogs():
        children = psutil.Process().children()
        scripts = [each.cmdline()[-1] for each in children if each.name() == "sh"]
        return sum(script.endswith(f"-{process.pid}") for script in scripts)

    process = Process(["sleep", 60], tmp_path / "log")
    eventually(watchdogs)
    process.stop()
    assert watchdogs() == 0
