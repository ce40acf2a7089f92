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
