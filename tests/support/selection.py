"""Which tests `make quick` leaves out, and how `make test` shares them among its workers."""

import os
from collections import defaultdict
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]

# A test starts another process if its file has one of these imports, or it uses such a fixture.
PROCESS_IMPORTS = {"Cluster", "Nginx", "Process", "Site", "subprocess"}
PROCESS_FIXTURES = {
    *("chromium", "postgres", "redis"),
    *("clone", "cluster", "echo_port", "long_arena", "printed"),
}

# Servers that several files share. Those files go to one worker, so that each starts only once.
SHARED_SERVERS = ["crowded_site", "replays", "endless_site", "cluster", "fuzzed_site", "long_arena"]
# Short tests come last, so that workers end together.
LONGEST_FIRST = ["e2e", "packaging", "faults", "deploy", "workers", "api"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    files = defaultdict(list)
    for item in items:
        files[item.path].append(item)
        if starts_a_process(item):
            item.add_marker("process")
    for path, tests in files.items():
        used = {name for test in tests for name in test.fixturenames}
        group = next((server for server in SHARED_SERVERS if server in used), relative(path))
        for test in tests:
            test.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=place)


def starts_a_process(item):
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return (
        not PROCESS_IMPORTS.isdisjoint(vars(item.module))
        or not PROCESS_FIXTURES.isdisjoint(item.fixturenames)
        or any(isinstance(each, str) and each == "postgres" for each in parameters)
    )


def place(item):
    folder = relative(item.path).partition(os.sep)[0]
    [group] = item.get_closest_marker("xdist_group").args
    return [*LONGEST_FIRST, folder].index(folder), [*SHARED_SERVERS, group].index(group)


def relative(path):
    return os.path.relpath(path, TESTS)
