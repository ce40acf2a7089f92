from contextlib import suppress

import pytest

from api.ops.metrics import StoreCollector
from domain.round.state import State
from domain.rules import Mode, Rules
from infra.ops.charts import chart
from infra.ops.health import health
from infra.ops.retention import prune
from infra.ops.round_list import Search, Trouble
from infra.ops.status import status
from infra.store import metrics as history
from infra.store.metrics import MINUTE, Metric
from tests.support.game import ARENA_RULES, failing_settlement, play, start_round, stock_grid
from tests.support.racing import race

DAY = 86_400_000


@pytest.fixture
def wait(game, monkeypatch):
    now = [1_800_000_000_000]
    monkeypatch.setattr(game.clock, "now", lambda: now[0])
    return lambda milliseconds: now.append(now.pop() + milliseconds)


def closed_round(game):
    round_id = start_round(game, "LUNE/FRAC/ETNO/ESCE")
    play(game, round_id, {"ana": ["lune"]})
    return round_id


def work(game):
    for round_id in game.settlements.due():
        game.settlements.attempt(round_id, "worker")


def beat(game, role, **figures):
    game.heartbeats.name = role
    game.heartbeats.beat(role, **figures)


def test_a_failing_settlement_backs_off_is_parked_and_holds_up_no_other(game, wait):
    bad, good = closed_round(game), closed_round(game)
    with failing_settlement(game, bad):
        for _ in range(120):
            work(game)
            wait(1_000)
    attempts = game.settlements.attempts(bad)
    assert [each.started_at - attempts[0].started_at for each in attempts] == [
        0,
        2_000,
        6_000,
        14_000,
        30_000,
    ]
    assert all("the ink ran out" in each.error for each in attempts)
    assert (game.ledger.entry(good).state, game.ledger.entry(bad).trouble) == ("settled", "parked")
    assert [each.round_id for each in game.ledger.search(Search(Trouble.PARKED), 9)] == [bad]
    beat(game, "clock", queue_depth=0), beat(game, "worker")
    assert "1 round is unsettled for 2 min: settlement is parked" in health(status(game)).line

    for _ in range(2):
        game.settlements.retry(bad)
    race(lambda _: game.settlements.attempt(bad, "worker"))
    entry = game.ledger.entry(bad)
    assert (entry.state, entry.attempts, entry.error) == ("settled", 6, None)
    assert status(game).rounds["settled"] == 2


def test_rounds_are_searched_by_state_and_mode_together(game):
    settled = closed_round(game)
    work(game)
    rounds = {State.SETTLED: settled, State.CLOSED: closed_round(game)}
    rounds[State.RUNNING] = start_round(game)
    for state, round_id in rounds.items():
        found = game.ledger.search(Search(state, Mode.ARENA), 9)
        assert [each.round_id for each in found] == [round_id]
        assert game.ledger.search(Search(state, Mode.DAILY), 9) == []


def test_a_round_that_kills_its_workers_is_parked_too(game, wait, monkeypatch):
    round_id = closed_round(game)

    def die(_):
        raise SystemExit

    monkeypatch.setattr(game.rounds, "settle", die)
    for _ in range(8):
        with suppress(SystemExit):
            work(game)
        wait(MINUTE)
    entry = game.ledger.entry(round_id)
    assert (entry.trouble, entry.attempts) == ("parked", 5)


def test_the_health_line_says_why(game, wait, monkeypatch):
    game.stock.targets = {4: 1, 5: 1}
    monkeypatch.setattr(
        "shutil.disk_usage", lambda _: type("Usage", (), {"free": 2**40, "total": 2**40})
    )

    def line():
        return health(status(game)).line

    closed_round(game)
    beat(game, "clock", queue_depth=3), beat(game, "worker")
    assert line() == "No 4×4 grid is ready: the workers have not caught up."
    stock_grid(game), stock_grid(game, size=5)
    assert line() == "Rounds are being settled on time."
    wait(6_000)
    assert line() == "1 round is unsettled for 6 s: the workers are behind, with 3 tasks queued."
    wait(6_000)
    beat(game, "clock", queue_depth=3)
    assert line() == "1 round is unsettled for 12 s: no worker is running."
    beat(game, "clock", queue_depth=None)
    work(game)
    assert line() == "No round is late yet, but the queue does not answer."


def test_the_stock_lasts_by_the_faster_of_a_short_and_a_long_pace(game, wait):
    closed_round(game)
    stock_grid(game), stock_grid(game, size=5)
    assert [shelf.lasts for shelf in status(game).stock] == [5 * MINUTE, None]
    wait(6 * MINUTE)
    assert [shelf.lasts for shelf in status(game).stock] == [30 * MINUTE, None]


def test_a_round_that_is_never_closed_turns_overdue(game, wait):
    round_id = start_round(game)
    start_round(game, rules=Rules(Mode.TRAINING, 4, duration=None))
    wait(ARENA_RULES.duration + 5_000)
    assert status(game).unsettled == []
    wait(35_000)
    assert health(status(game)).line.endswith("40 s: no web process is running its clock.")
    beat(game, "clock", queue_depth=0), beat(game, "worker")
    told = health(status(game))
    assert (told.level, told.round_id) == ("critical", round_id)
    assert told.line.startswith("1 round is unsettled for 40 s: the clocks have not closed it")
    assert [each.round_id for each in game.ledger.search(Search(Trouble.OVERDUE), 9)] == [round_id]
    metrics = {each.name: each.samples[0].value for each in StoreCollector(game).collect()}
    assert metrics["chasse_oldest_unsettled_seconds"] == 40


@pytest.mark.parametrize("span", ["hour", "day", "week"])
def test_charts_hold_what_happened_while_nobody_was_looking(game, wait, span):
    with game.database.write() as connection:
        for delay in [100] * 94 + [1_000] * 4 + [8_000] * 2:
            history.time(connection, Metric.DELAY, game.clock.now(), delay)
    for name, players in (("one", 2), ("two", 3)):
        game.heartbeats.name = name
        game.heartbeats.beat("clock", players=players, words=3_600)
    wait(10 * MINUTE)
    points = chart(game.database, span, game.clock.now())
    [busy] = [point for point in points if point.settled]
    assert (len(points), busy.settled, busy.players) == (history.SPANS[span][1], 100, 5)
    assert busy.words_per_second == (120 if span == "hour" else 12)
    for measured, true in zip(dict(busy.delay).values(), (100, 1_000, 8_000), strict=True):
        assert true <= measured <= true * 1.19


def test_old_operational_records_go_and_events_stay(game, wait):
    settled, parked = closed_round(game), closed_round(game)
    with failing_settlement(game, parked):
        work(game)
    events = game.store.size()
    wait(89 * DAY)
    prune(game)
    assert len(game.settlements.attempts(settled)) == 1
    wait(2 * DAY)
    prune(game)
    assert [len(game.settlements.attempts(each)) for each in (settled, parked)] == [0, 1]
    assert (game.store.size(), status(game).rounds["settled"]) == (events, 1)
    with game.database.read() as connection:
        assert history.read(connection, MINUTE) == {}
