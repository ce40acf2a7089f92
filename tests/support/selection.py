"""Which make target runs a test, and how tests are shared among pytest's workers."""

import os
import subprocess
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from tests.support.nginx import Nginx
from tests.support.process import Process
from tests.support.repeatable import is_shuffled
from tests.support.shared import stop_shared_servers
from tests.support.site import Site

TESTS = Path(__file__).parents[1]

# Servers that several files share. Those files go to one worker, so that each starts only once.
SHARED_SERVERS = ["crowded_site", "replays", "endless_site", "cluster", "fuzzed_site", "long_arena"]
# A test starts another process if it uses such a fixture, or its file imports such a class.
PROCESS_FIXTURES = {
    *SHARED_SERVERS,
    "chromium",
    "clone",
    "echo_port",
    "postgres",
    "printed",
    "run_inside",
    "redis",
}
PROCESS_CLASSES = Nginx, Process, Site
RELEASE_FOLDERS = {"deploy", "packaging"}
"""Elsewhere, a test is for `make release-check` if it bears the mark `release`."""
# Short tests come last, so that workers end together.
LONGEST_FIRST = ["e2e", "packaging", "faults", "deploy", "workers", "api"]


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Marks come before the other plugins select and shuffle, and the order after."""
    files = defaultdict(list)
    for item in items:
        files[item.path].append(item)
        if starts_a_process(item):
            item.add_marker("process")
        if folder_of(item) in RELEASE_FOLDERS:
            item.add_marker("release")
    for path, tests in files.items():
        used = {name for test in tests for name in test.fixturenames}
        group = next((server for server in SHARED_SERVERS if server in used), relative(path))
        for test in tests:
            test.add_marker(pytest.mark.xdist_group(group))
    yield
    groups = {group: n for n, group in enumerate(dict.fromkeys(map(group_of, items)))}
    items.sort(key=(lambda item: groups[group_of(item)]) if is_shuffled(config) else place)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    try:
        return (yield)
    finally:
        if nextitem and group_of(nextitem) != group_of(item):
            stop_shared_servers()


def group_of(item):
    return item.get_closest_marker("xdist_group").args[0]


def starts_a_process(item):
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return (
        imports_a_way_to_start_one(item.module)
        or not PROCESS_FIXTURES.isdisjoint(item.fixturenames)
        or any(isinstance(each, str) and each == "postgres" for each in parameters)
    )


@cache
def imports_a_way_to_start_one(module):
    return any(
        each is subprocess or (isinstance(each, type) and issubclass(each, PROCESS_CLASSES))
        for each in vars(module).values()
    )


def place(item):
    folder, group = folder_of(item), group_of(item)
    return [*LONGEST_FIRST, folder].index(folder), [*SHARED_SERVERS, group].index(group)


def folder_of(item):
    return relative(item.path).partition(os.sep)[0]


def relative(path):
    return os.path.relpath(path, TESTS)
