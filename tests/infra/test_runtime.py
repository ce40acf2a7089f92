"""No process lives on without its loops, or outstays its stop, or takes another program's queue."""

import logging
import subprocess
import sys

import pytest

from infra.runtime.outage import Outage
from infra.runtime.queue import celery_app
from infra.settings import Settings
from tests.support.waiting import TIMEOUT


def run(program):
    command = [sys.executable, "-c", f"{program}\nimport threading; threading.Event().wait()"]
    return subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT)


def test_a_loop_goes_on_after_an_error_and_ends_the_process_on_anything_worse():
    done = run(
        "from infra.runtime.loops import repeat\n"
        "from infra.runtime.clock import Clock\n"
        "faults = [SystemExit, ValueError]\n"
        "def step(): raise faults.pop()\n"
        "repeat(Clock(lambda: 0), 'The clock', step, pause=0)"
    )
    assert done.returncode == 1
    assert done.stderr.index("The clock is held up") < done.stderr.index("The clock has died")


def test_a_process_that_was_told_to_stop_ends_whatever_it_waits_for():
    done = run("from infra.runtime.shutdown import limit_stop; limit_stop(lambda: True, 0.01)")
    assert done.returncode == 0
    assert "stopping all the same" in done.stderr


def test_an_outage_is_logged_as_it_begins_and_as_it_ends(caplog):
    outage = Outage("The post")
    with caplog.at_level(logging.INFO, "infra"):
        for _ in range(3):
            outage.failed(OSError("snow"))
        for _ in range(3):
            outage.succeeded()
    assert caplog.messages == ["The post is held up: snow", "The post goes on again"]


@pytest.mark.parametrize("redis_url", [None, "redis://127.0.0.1:1/0"])
def test_celery_s_own_variables_are_ignored(tmp_path, monkeypatch, redis_url):
    for name in ("BROKER_URL", "BROKER_READ_URL", "BROKER_WRITE_URL", "RESULT_BACKEND"):
        monkeypatch.setenv(f"CELERY_{name}", "memory://")
    for name in ("CELERY_LOADER", "CELERY_CONFIG_MODULE", "DJANGO_SETTINGS_MODULE"):
        monkeypatch.setenv(name, "another.program")
    conf = celery_app(Settings(data_dir=tmp_path, redis_url=redis_url)).conf
    assert {conf.broker_read_url, conf.broker_write_url} == {redis_url or "filesystem://localhost"}
    assert conf.result_backend is None
