import pytest

from tests.support.clock import StoppedClock
from tests.support.store import open_store


@pytest.fixture
def clock():
    return StoppedClock()


@pytest.fixture
def store(tmp_path, database_url, clock):
    with open_store(tmp_path, database_url, clock) as store:
        yield store
