import pytest

from tests.support.site import Site
from tests.support.visitor import Visitor


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("ops"), round_seconds=4, break_seconds=1) as site:
        site.serve()
        yield site


@pytest.fixture(scope="module")
def host(site):
    return Visitor(f"{site.url}/api/v1/ops/", site.invoke("ops", "token").stdout.strip())
