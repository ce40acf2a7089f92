import pytest

from tests.support.site import Site


@pytest.fixture(scope="session")
def long_arena(tmp_path_factory):
    """A site whose one arena round outlasts the tests."""
    folder = tmp_path_factory.mktemp("long")
    with Site(folder, round_seconds=3_600, signups_per_minute=10_000) as site:
        site.serve()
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
