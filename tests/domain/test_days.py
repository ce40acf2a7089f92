from datetime import UTC, date, datetime, timedelta

import pytest

from domain.days import Streak, day_of, days_later, end_of, streak
from domain.modes.arena import ARENA


def at(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() * 1000)


def test_a_day_turns_at_midnight_in_paris():
    assert day_of(at("2026-07-14T21:59:59.999")) == date(2026, 7, 14)
    assert day_of(at("2026-07-14T22:00")) == date(2026, 7, 15)
    assert end_of(date(2026, 12, 25)) == at("2026-12-25T23:00")


@pytest.mark.parametrize(("sunday", "hours"), [(date(2027, 3, 28), 23), (date(2026, 10, 25), 25)])
def test_the_day_the_clocks_change_is_one_day_and_a_streak_holds_across_it(sunday, hours):
    begins, ends = end_of(sunday - timedelta(1)), end_of(sunday)
    assert ends - begins == hours * 3_600_000
    assert {day_of(instant) for instant in range(begins, ends, 60_000)} == {sunday}
    played = [day_of(instant) for instant in (begins - 1, ends - 1, ends)]
    assert streak(played, today=played[-1]) == Streak(current=3, best=3)


@pytest.mark.parametrize(
    ("days", "expected"),
    [([], (0, 0)), ([10], (1, 1)), ([8, 9], (2, 2)), ([7, 8], (0, 2)), ([1, 2, 3, 10, 9], (2, 3))],
)
def test_a_streak_stands_until_a_whole_day_is_missed(days, expected):
    assert streak([date(2026, 1, day) for day in days], date(2026, 1, 10)) == Streak(*expected)


def test_a_week_runs_from_monday_and_may_straddle_a_year():
    assert ARENA.boards("2027-01-03") == ["arena", "arena-2027-01-03", "arena-2026-W53"]
    assert ARENA.boards("2027-01-04")[-1] == "arena-2027-W01"


@pytest.mark.parametrize(
    ("start", "days", "end"),
    [
        ("2027-03-22T17:00:00.250", 7, "2027-03-29T16:00:00.250"),
        ("2027-10-28T16:00", 7, "2027-11-04T17:00"),
        pytest.param("2027-03-27T01:30", 1, "2027-03-28T01:30", id="a 2:30 that is skipped"),
        pytest.param("2027-10-31T01:30", 0, "2027-10-31T01:30", id="the second 2:30"),
    ],
)
def test_some_days_later_is_the_same_time_of_day_in_paris(start, days, end):
    assert days_later(at(start), days) == at(end)
