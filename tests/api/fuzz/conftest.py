import pytest

from tests.support.site import Site
from tests.support.store import is_fully_stocked, open_store
from tests.support.waiting import TIMEOUT, eventually


@pytest.fixture(scope="package")
def fuzzed_site(tmp_path_factory, postgres):
    """On PostgreSQL, which is the one that a NUL or a huge number can upset."""
    settings = {"round_seconds": 3_600, "signups_per_minute": 10_000, "ops_token": "the-operator"}
    with (
        postgres.database() as url,
        Site(
            tmp_path_factory.mktemp("fuzz"), database_url=url, grid_stock=None, **settings
        ) as site,
    ):
        site.launch()
        # `no_grid` is a 503 too, and would be the machine's fault.
        with open_store(site.folder, url) as store:
            eventually(lambda: is_fully_stocked(store), 3 * TIMEOUT)
        yield site


@pytest.fixture(scope="module")
def site(fuzzed_site):
    return fuzzed_site


@pytest.fixture(autouse=True)
def no_traceback(site):
    before = len(site.output())
    yield
    assert "Traceback" not in site.output()[before:]
