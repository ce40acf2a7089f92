from datetime import date, timedelta

import pytest

from domain.days import end_of
from domain.modes.daily import DAILY
from domain.modes.mode import SoloRequest
from domain.refusals import Refusal
from domain.round.decide import Submit
from infra.commands.deadlines import abandoned_rounds, expired_rounds
from infra.commands.settlement import settle_round
from infra.commands.solo import SoloRound, start_solo
from infra.queries.daily import days_played, is_over, past_days, result_on
from infra.store.rounds import grid_solution
from tests.support.race import race
from tests.support.store import command, play, progress, start_daily, start_training, stock_grid

DAY = date(2026, 10, 25)
HOUR = 3_600_000


@pytest.fixture
def set_time(store, clock):
    for _ in range(4):
        stock_grid(store)
    return lambda now: setattr(clock, "time", now)


def test_requests_at_the_same_moment_make_one_attempt_and_players_share_one_grid(store, set_time):
    set_time(end_of(DAY) - HOUR)
    attempts = race(
        lambda number: start_solo(store, DAILY, SoloRequest(["ana", "bob"][number % 2]), 90_000)
    )
    assert len({each.round.round_id for each in attempts}) == 2
    assert [each.resumed for each in attempts].count(False) == 2
    assert len({each.round.start.grid for each in attempts}) == 1


def test_a_daily_begun_just_before_midnight_runs_on_and_counts_for_that_day(store, set_time):
    set_time(end_of(DAY) - 30_000)
    first = start_daily(store, "ana")
    assert first.start.ends_at == end_of(DAY) + 60_000

    set_time(end_of(DAY) + 30_000)
    assert start_solo(store, DAILY, SoloRequest("ana"), 90_000) == SoloRound(first, resumed=True)
    assert not is_over(store, DAY)
    play(store, first.round_id, {"ana": list(grid_solution(store, first.start.grid_id))[:1]})
    settle_round(store, first.round_id)
    assert is_over(store, DAY)
    assert days_played(store, "ana") == [DAY]
    assert result_on(store, "ana", DAY).score > 0

    second = start_daily(store, "ana")
    assert (second.start.occasion.day, second.start.grid != first.start.grid) == (
        "2026-10-26",
        True,
    )
    assert [each.day for each in past_days(store, None, DAY + timedelta(1), link=None).days] == [
        DAY
    ]


def test_a_second_attempt_is_refused_even_with_no_projection(store, set_time):
    set_time(end_of(DAY) - HOUR)
    play(store, start_daily(store, "ana").round_id, {})
    with store.database.write() as connection:
        connection.exec_driver_sql("DELETE FROM rounds")
    assert start_daily(store, "ana") is Refusal.DAILY_PLAYED


def test_training_is_abandoned_a_day_after_its_last_word(store, set_time):
    set_time(10 * HOUR)
    round_id = start_training(store, "ana").round_id
    command(store, round_id, Submit(20 * HOUR, "ana", "s", "zzz"))
    set_time(43 * HOUR)
    assert abandoned_rounds(store) == []
    set_time(44 * HOUR)
    assert abandoned_rounds(store) == [round_id]
    set_time(1_000 * HOUR)
    assert expired_rounds(store) == []


def test_with_no_grid_to_start_another_the_earlier_round_goes_on(store):
    stock_grid(store)
    round_id = start_training(store, "ana").round_id
    assert start_training(store, "ana") is Refusal.NO_GRID
    assert progress(store, round_id) == ("running", None)
