from datetime import date, timedelta

import pytest

from domain.days import end_of
from domain.refusals import Refusal
from domain.round.decide import Submit
from tests.support.game import command, play, stock_grid
from tests.support.racing import race

DAY = date(2026, 10, 25)
HOUR = 3_600_000


@pytest.fixture
def set_time(game, monkeypatch):
    for _ in range(4):
        stock_grid(game)
    return lambda now: monkeypatch.setattr(game.clock, "now", lambda: now)


def test_requests_at_the_same_moment_make_one_attempt_and_players_share_one_grid(game, set_time):
    set_time(end_of(DAY) - HOUR)
    attempts = race(lambda number: game.solo.attempt_daily(["ana", "bob"][number % 2]))
    assert len({each.round_id for each in attempts}) == 2
    assert [each.resumed for each in attempts].count(False) == 2
    assert len({each.start.grid for each in attempts}) == 1


def test_a_daily_begun_just_before_midnight_runs_on_and_counts_for_that_day(game, set_time):
    set_time(end_of(DAY) - 30_000)
    first = game.solo.attempt_daily("ana")
    assert first.start.ends_at == end_of(DAY) + 60_000

    set_time(end_of(DAY) + 30_000)
    assert game.solo.attempt_daily("ana") == first._replace(resumed=True)
    assert not game.daily.is_over(DAY)
    play(game, first.round_id, {"ana": list(game.rounds.solution(first.start.grid_id))[:1]})
    game.rounds.settle(first.round_id)
    assert game.daily.is_over(DAY)
    assert game.rankings.days_played("ana") == [DAY]
    assert game.profiles.daily_attempt("ana", DAY).score > 0

    second = game.solo.attempt_daily("ana")
    assert (second.start.occasion.day, second.start.grid != first.start.grid) == (
        "2026-10-26",
        True,
    )
    assert game.daily.days_before(DAY + timedelta(1), 10) == [DAY]


def test_a_second_attempt_is_refused_even_with_no_projection(game, set_time):
    set_time(end_of(DAY) - HOUR)
    play(game, game.solo.attempt_daily("ana").round_id, {})
    with game.database.write() as connection:
        connection.exec_driver_sql("DELETE FROM rounds")
    assert game.solo.attempt_daily("ana") is Refusal.DAILY_PLAYED


def test_training_is_abandoned_a_day_after_its_last_word(game, set_time):
    set_time(10 * HOUR)
    round_id = game.solo.train("ana", 4).round_id
    command(game, round_id, Submit(20 * HOUR, "ana", "s", "zzz"))
    assert game.rounds.abandoned(since=19 * HOUR) == []
    assert game.rounds.abandoned(since=20 * HOUR) == [round_id]
    assert game.rounds.to_close(deadline=1_000 * HOUR) == []


def test_with_no_grid_to_start_another_the_earlier_round_goes_on(game):
    stock_grid(game)
    round_id = game.solo.train("ana", 4).round_id
    assert game.solo.train("ana", 4) is Refusal.NO_GRID
    assert game.results.progress(round_id) == ("running", None)
