import pytest

from tests.api.older_history import older_history
from tests.support.app import local_site
from tests.support.shared import shared_server
from tests.support.site import Site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The HTTP side alone, inside the test's process."""
    with local_site(tmp_path_factory.mktemp("local"), signups_per_minute=10_000) as site:
        yield site


@shared_server
def long_arena(tmp_path_factory):
    """A real server whose one arena round outlasts the tests."""
    folder = tmp_path_factory.mktemp("long")
    with Site(folder, round_seconds=3_600, signups_per_minute=10_000) as site:
        site.launch()
        yield site
        assert "Traceback" not in site.output()


@pytest.fixture
def ana(long_arena):
    with long_arena.player("Ana") as player:
        yield player


@pytest.fixture
def bob(long_arena):
    with long_arena.player("Bob") as player:
        yield player


@pytest.fixture
def eve(long_arena):
    with long_arena.player("Eve") as player:
        yield player


@pytest.fixture(scope="module")
def past(tmp_path_factory):
    with older_history(tmp_path_factory.mktemp("past")) as past:
        yield past
