from io import StringIO
from types import SimpleNamespace

import pytest
from rich.console import Console

from tests.benchmarks._report import report
from tests.benchmarks.figure import Figure


def benchmark(error=None, **about):
    """It measures 30 ms, for a baseline of 10."""

    def measure(_folder):
        yield Figure(what="Waiting", value=30, unit="ms", baseline=10, baseline_is="idle", **about)
        if error:
            raise error

    return SimpleNamespace(__doc__="How long.", measure=measure)


@pytest.mark.parametrize(
    ("about", "is_missed", "is_broken"),
    [
        ({}, False, False),
        ({"at_most_times": 2, "guard": 4}, True, False),
        ({"at_most_times": 4, "guard": 2}, False, True),
        ({"at_least_times": 4, "guard": 2}, True, False),
        ({"under": 30}, True, True),
        ({"at_least": 30}, False, False),
        ({"at_most_times": 4, "guard": 5, "flaw": "a word was lost"}, True, True),
    ],
)
def test_a_goal_may_be_missed_and_a_guard_may_not(about, is_missed, is_broken):
    console = Console(file=StringIO())
    _, broken = report({"waiting": benchmark(**about)}, console)
    assert broken == ["waiting"] * is_broken
    assert f"Goals missed: {is_missed:d}." in console.file.getvalue()


def test_one_that_fails_is_broken_and_the_others_still_run():
    benchmarks = {"first": benchmark(TimeoutError()), "second": benchmark()}
    figures, broken = report(benchmarks, Console(file=StringIO()))
    assert (len(figures), broken) == (2, ["first"])
