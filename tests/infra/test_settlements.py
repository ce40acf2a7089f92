from contextlib import suppress

import pytest

from api.ops.metrics import StoreCollector
from domain.round.state import State
from domain.rules import Rules
from infra.commands.ratings import any_rating_due, rate_due_rounds
from infra.commands.settlement_retries import attempt_settlement, forget_failures, rounds_to_settle
from infra.ops.charts import chart
from infra.ops.health import health
from infra.ops.heartbeats import Heartbeat
from infra.ops.retention import prune
from infra.ops.round_details import attempts_at
from infra.ops.round_list import Search, Trouble, round_summary, search_rounds
from infra.ops.status import status
from infra.store import metrics
from infra.store.metrics import MINUTE, Metric
from tests.support.race import race
from tests.support.store import (
    ARENA_RULES,
    GRID_STOCK,
    failing_settlement,
    play,
    start_round,
    stock_grid,
)

DAY = 86_400_000


@pytest.fixture
def wait(clock):
    return clock.advance


def search(store, wanted):
    return search_rounds(store, wanted, before=None, link=None).rounds


def closed_round(store):
    round_id = start_round(store, "LUNE/FRAC/ETNO/ESCE")
    play(store, round_id, {"ana": ["lune"]})
    return round_id


def work(store):
    for round_id in rounds_to_settle(store):
        attempt_settlement(store, round_id, "worker")


def beat(store, role, **figures):
    Heartbeat(store, role, name=role).beat(**figures)


def test_a_failing_settlement_backs_off_is_parked_and_holds_up_no_other(store, wait):
    bad, good = closed_round(store), closed_round(store)
    with failing_settlement(store, bad):
        for _ in range(120):
            work(store)
            wait(1_000)
    attempts = attempts_at(store, bad)
    assert [each.started_at - attempts[0].started_at for each in attempts] == [
        0,
        2_000,
        6_000,
        14_000,
        30_000,
    ]
    assert all("the ink ran out" in each.error for each in attempts)
    assert (round_summary(store, good).state, round_summary(store, bad).trouble) == (
        "settled",
        "parked",
    )
    assert [each.round_id for each in search(store, Search(Trouble.PARKED))] == [bad]
    beat(store, "clock", queue_depth=0), beat(store, "worker")
    assert (
        "1 round is unsettled for 2 min: settlement is parked"
        in health(status(store, GRID_STOCK)).line
    )

    for _ in range(2):
        forget_failures(store, bad)
    race(lambda _: attempt_settlement(store, bad, "worker"))
    entry = round_summary(store, bad)
    assert (entry.state, entry.attempts, entry.error) == ("settled", 6, None)
    assert status(store, GRID_STOCK).rounds["settled"] == 2


def test_rounds_are_searched_by_state_and_mode_together(store):
    settled = closed_round(store)
    work(store)
    rounds = {State.SETTLED: settled, State.CLOSED: closed_round(store)}
    rounds[State.RUNNING] = start_round(store)
    for state, round_id in rounds.items():
        found = search(store, Search(state, "arena"))
        assert [each.round_id for each in found] == [round_id]
        assert search(store, Search(state, "daily")) == []


def test_a_round_that_kills_its_workers_is_parked_too(store, wait, monkeypatch):
    round_id = closed_round(store)

    def die(*_):
        raise SystemExit

    monkeypatch.setattr("infra.commands.settlement_retries.settle_round", die)
    for _ in range(8):
        with suppress(SystemExit):
            work(store)
        wait(MINUTE)
    entry = round_summary(store, round_id)
    assert (entry.trouble, entry.attempts) == ("parked", 5)


def test_the_health_line_says_why(store, wait, monkeypatch):
    monkeypatch.setattr(
        "shutil.disk_usage", lambda _: type("Usage", (), {"free": 2**40, "total": 2**40})
    )

    def line():
        return health(status(store, grid_stock=2)).line

    closed_round(store)
    beat(store, "clock", queue_depth=3), beat(store, "worker")
    assert line() == "No 4×4 grid is ready: the workers have not caught up."
    stock_grid(store), stock_grid(store, size=5)
    assert line() == "Rounds are being settled on time."
    wait(6_000)
    assert line() == "1 round is unsettled for 6 s: the workers are behind, with 3 tasks queued."
    wait(6_000)
    beat(store, "clock", queue_depth=3)
    assert line() == "1 round is unsettled for 12 s: no worker is running."
    beat(store, "clock", queue_depth=None)
    work(store)
    assert line() == "No round is late yet, but the queue does not answer."


def test_a_backlog_of_rounds_to_rate_is_counted_and_warned_of(store, monkeypatch):
    monkeypatch.setattr("infra.ops.health._MANY_TO_RATE", 2)
    monkeypatch.setattr(
        "shutil.disk_usage", lambda _: type("Usage", (), {"free": 2**40, "total": 2**40})
    )
    stock_grid(store), stock_grid(store, size=5)
    beat(store, "clock", queue_depth=0), beat(store, "worker")

    def backlog():
        now = status(store, grid_stock=2)
        return now.rounds_to_rate, health(now).line

    attempt_settlement(store, closed_round(store), "worker")
    assert backlog() == (1, "Rounds are being settled on time.")
    attempt_settlement(store, closed_round(store), "worker")
    assert backlog() == (2, "2 rounds wait to be rated: the workers have not caught up.")
    while any_rating_due(store):
        rate_due_rounds(store)
    assert backlog() == (0, "Rounds are being settled on time.")


def test_the_stock_lasts_by_the_faster_of_a_short_and_a_long_pace(store, wait):
    closed_round(store)
    stock_grid(store), stock_grid(store, size=5)
    assert [level.lasts for level in status(store, GRID_STOCK).stock] == [5 * MINUTE, None]
    wait(6 * MINUTE)
    assert [level.lasts for level in status(store, GRID_STOCK).stock] == [30 * MINUTE, None]


def test_a_round_that_is_never_closed_turns_overdue(store, wait):
    round_id = start_round(store)
    start_round(store, rules=Rules("training", 4, duration=None))
    wait(ARENA_RULES.duration + 5_000)
    assert status(store, GRID_STOCK).unsettled == []
    wait(35_000)
    assert health(status(store, GRID_STOCK)).line.endswith(
        "40 s: no web process is running its clock."
    )
    beat(store, "clock", queue_depth=0), beat(store, "worker")
    told = health(status(store, GRID_STOCK))
    assert (told.level, told.round_id) == ("critical", round_id)
    assert told.line.startswith("1 round is unsettled for 40 s: the clocks have not closed it")
    assert [each.round_id for each in search(store, Search(Trouble.OVERDUE))] == [round_id]
    gauges = {
        each.name: each.samples[0].value for each in StoreCollector(store, GRID_STOCK).collect()
    }
    assert gauges["chasse_oldest_unsettled_seconds"] == 40


@pytest.mark.parametrize("span", ["hour", "day", "week"])
def test_charts_hold_what_happened_while_nobody_was_looking(store, wait, span):
    with store.database.write() as connection:
        for delay in [100] * 94 + [1_000] * 4 + [8_000] * 2:
            metrics.duration(connection, Metric.DELAY, store.clock.now(), delay)
    for name, players in (("one", 2), ("two", 3)):
        Heartbeat(store, "clock", name).beat(players=players, words=3_600)
    wait(10 * MINUTE)
    points = chart(store.database, span, store.clock.now())
    [busy] = [point for point in points if point.settled]
    assert (len(points), busy.settled, busy.players) == (metrics.SPANS[span][1], 100, 5)
    assert busy.words_per_second == (120 if span == "hour" else 12)
    for measured, true in zip(dict(busy.delay).values(), (100, 1_000, 8_000), strict=True):
        assert true <= measured <= true * 1.19


def test_old_operational_records_go_and_events_stay(store, wait):
    settled, parked = closed_round(store), closed_round(store)
    with failing_settlement(store, parked):
        work(store)
    events = store.size()
    wait(89 * DAY)
    prune(store, 90)
    assert len(attempts_at(store, settled)) == 1
    wait(2 * DAY)
    prune(store, 90)
    assert [len(attempts_at(store, each)) for each in (settled, parked)] == [0, 1]
    assert (store.size(), status(store, GRID_STOCK).rounds["settled"]) == (events, 1)
    assert metrics.read(store.database, MINUTE) == {}
