"""The run's seed, and a report of each failure that is enough to repeat it."""

import os
import shlex

import pytest

from tests.support import journal
from tests.support.inputs import SEED

_LOG_LINES = 15


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, default=0, help="Deal other grids, names and ids.")


def pytest_configure(config):
    os.environ[SEED] = str(config.option.seed)


def pytest_report_header(config):
    return f"seed: {config.option.seed}"


def pytest_runtest_logstart():
    journal.start_afresh()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        report.sections.append(("Latest requests", "\n".join(journal.requests) or "None."))
        report.sections += [(f"The site at {each.url}", _state(each)) for each in journal.sites]
        report.sections.append(("To repeat it", _commands(item)))
    return report


def _state(site):
    lines = [f"Its time is {site.clock.now() if site.clock else 'real'}, in {site.folder}."]
    for process in site.processes:
        command, *log = str(process).splitlines()
        lines += [command, *log[-_LOG_LINES:]]
    return "\n".join(lines)


def _commands(item):
    """A shared server has a past, so the test alone may not be enough."""
    config, test = item.config, shlex.quote(f"{item.location[0]}::{item.name}")
    options = f"--seed {config.option.seed}"
    order = config.option.random_order_seed.removeprefix("default:")
    shuffled = f" --random-order-seed {order}" if is_shuffled(config) else ""
    target = "release-check" if item.get_closest_marker("release") else "test"
    return (
        f"Alone: .venv/bin/pytest {options} {test}\n"
        f"After the same tests: make {target} ARGS='{options}{shuffled}'"
    )


def is_shuffled(config):
    chosen = not config.option.random_order_seed.startswith("default:")
    return config.option.random_order_enabled or chosen
