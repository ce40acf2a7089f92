"""The machine's own programs, as fixtures. A missing program skips the tests that need it."""

import pytest

from tests.support import programs
from tests.support.postgres import Postgres
from tests.support.redis import Redis


def require(program):
    return program.find() or pytest.skip(program.advice())


@pytest.fixture(scope="session")
def chromium():
    """The browser's path."""
    return require(programs.CHROMIUM)


@pytest.fixture(scope="session")
def postgres():
    """One server for the whole run. A test that stops it starts it again."""
    with Postgres(require(programs.POSTGRES)) as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database."""
    with postgres.database() as url:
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
