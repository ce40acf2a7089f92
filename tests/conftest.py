"""What every test can count on: real servers, repeatable examples, and no silent skip in CI."""

import gc
import sys
from contextlib import closing
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from tests.support import waiting
from tests.support.forked import ForkServer
from tests.support.shared import stop_shared_servers
from tests.support.site import Site
from tests.support.store import stocked

pytest_plugins = [
    "pytester",
    "tests.support.fixtures",
    "tests.support.no_skips_in_ci",
    "tests.support.repeatable",
    "tests.support.selection",
]

# A test's result must not depend on luck, nor on how busy the machine is.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")

# As `chasse` does: imports make many objects and no garbage.
gc.set_threshold(50_000)
# Dealing the default stock would be half the cost of starting each test's server.
Site.default_settings = {"grid_stock": 12}
# Asking without rest would take the processor from what is being waited for.
waiting.longest_pause = 0.15


def pytest_collection_finish():
    """The modules and the tests live to the end, so no garbage collection need walk them."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _stocked_folder(tmp_path_factory):
    """More than a site keeps, so that few tests ever get a grid that its worker dealt."""
    Site.stocked_folder = cache(lambda: stocked(tmp_path_factory.mktemp("stocked"), grid_stock=40))


@pytest.fixture(scope="session", autouse=True)
def _fork_servers():
    with closing(ForkServer("web")) as web, closing(ForkServer("worker")) as worker:
        # The system libraries of macOS may crash in a fork.
        if sys.platform == "linux":
            Site.fork_servers = {"serve": web, "web": web, "worker": worker}
        yield
        stop_shared_servers()
