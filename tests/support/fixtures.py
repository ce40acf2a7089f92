"""The machine's own programs, as fixtures. A missing program skips the tests that need it."""

from collections import Counter

import pytest

from tests.support import programs
from tests.support.postgres import Postgres
from tests.support.redis import Redis
from tests.support.store import open_store

_allowed = programs.FOR_A_RELEASE


def require(program):
    assert program in _allowed, f"`make test` must not need {program.title}: mark this `release`."
    return program.find() or pytest.skip(f"{program.title} is missing.")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    global _allowed
    _allowed = programs.FOR_A_RELEASE if item.get_closest_marker("release") else programs.FOR_TESTS


def pytest_terminal_summary(terminalreporter):
    """Each reason for a skip once, and one command for all the programs that were missed."""
    reports = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in reports)
    for reason, count in reasons.items():
        terminalreporter.line(f"{count} skipped: {reason}", yellow=True)
    if missing := [p for p in programs.FOR_A_RELEASE if f"{p.title} is missing." in reasons]:
        terminalreporter.line(programs.advice(missing), yellow=True, bold=True)


@pytest.fixture(scope="session")
def chromium():
    """The browser's path."""
    return require(programs.CHROMIUM)


@pytest.fixture(scope="session")
def postgres():
    """One server for the whole run. A test that stops it starts it again."""
    with Postgres(require(programs.POSTGRES), fsync=False) as server:
        yield server


@pytest.fixture(scope="session")
def postgres_template(postgres, tmp_path_factory):
    """The name of a migrated database."""
    with postgres.database() as url:
        with open_store(tmp_path_factory.mktemp("template"), url):
            pass
        yield url.rpartition("/")[2]


@pytest.fixture
def postgres_url(postgres, request):
    """An empty database. Under a `store`, which would migrate it, it already has its tables."""
    migrated = "store" in request.fixturenames
    template = request.getfixturevalue("postgres_template") if migrated else "template1"
    with postgres.database(template) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'store.sqlite'}"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
def redis(tmp_path_factory):
    """An empty server."""
    with Redis(require(programs.REDIS), tmp_path_factory.mktemp("redis")) as server:
        yield server
