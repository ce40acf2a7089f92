"""What every test can count on: real servers, repeatable examples, and no silent skip in CI."""

import os
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support import waiting
from tests.support.site import Site
from tests.support.store import stocked

pytest_plugins = ["tests.support.fixtures"]

# A test's result must not depend on luck, nor on how busy the machine is.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")

# Dealing the default stock would be half the cost of starting each test's server.
Site.usual = {"grid_stock": 12}
# Asking without rest would take the processor from what is being waited for.
waiting.longest_pause = 0.15

LONGEST_FIRST = ["packaging", "faults", "deploy", "e2e", "workers", "api"]


@pytest.fixture(scope="session", autouse=True)
def _seed(tmp_path_factory):
    Site.seed = cache(lambda: stocked(tmp_path_factory.mktemp("seed"), **Site.usual))


def pytest_collection_modifyitems(items):
    """Short tests come last, so that workers end together. A folder's tests share its servers."""

    def place(item):
        folder = Path(os.path.relpath(item.path, Path(__file__).parent)).parts[0]
        return [*LONGEST_FIRST, folder].index(folder)

    items.sort(key=place)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_if_skipped_in_ci((yield))


def fail_if_skipped_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        _file, _line, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"In CI, a skip is a failure. {reason}"
    return report
