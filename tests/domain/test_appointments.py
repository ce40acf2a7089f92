from datetime import datetime, time
from itertools import islice

import pytest

from domain.appointments import daily, weekly
from domain.days import PARIS


def at(text):
    return int(datetime.fromisoformat(text).timestamp()) * 1000


def in_paris(times, how_many):
    moments = (datetime.fromtimestamp(each // 1000, PARIS) for each in islice(times, how_many))
    return [f"{each:%m-%d %H:%M%z}" for each in moments]


@pytest.mark.parametrize(
    ("hour", "after", "expected"),
    [
        (time(21), "2027-03-27T20:00+01", ["03-27 21:00+0100", "03-28 21:00+0200"]),
        (time(21), "2027-10-30T20:00+02", ["10-30 21:00+0200", "10-31 21:00+0100"]),
        (time(21), "2027-01-15T21:00+01", ["01-16 21:00+0100", "01-17 21:00+0100"]),
        (time(2, 30), "2027-03-27T20:00+01", ["03-28 03:30+0200", "03-29 02:30+0200"]),
        (time(2, 30), "2027-10-30T20:00+02", ["10-31 02:30+0200", "11-01 02:30+0100"]),
    ],
)
def test_a_daily_time_comes_once_a_day_whatever_the_clocks_do(hour, after, expected):
    assert in_paris(daily([hour], at(after)), 2) == expected


def test_several_times_come_in_order_and_none_never_comes():
    noon = at("2027-01-15T12:00+01")
    assert in_paris(daily([time(21), time(9)], noon), 2) == ["01-15 21:00+0100", "01-16 09:00+0100"]
    assert list(daily([], noon)) == []


def test_a_weekly_time_keeps_its_hour_after_the_night_that_has_none():
    first = at("2027-03-21T02:30+01")
    assert in_paris(weekly(first, after=0), 3) == [
        "03-21 02:30+0100",
        "03-28 03:30+0200",
        "04-04 02:30+0200",
    ]


def test_the_next_week_is_found_just_before_its_time_in_winter():
    first = at("2027-10-27T20:00+02")
    assert in_paris(weekly(first, at("2027-11-03T19:30+01")), 1) == ["11-03 20:00+0100"]
    assert in_paris(weekly(first, at("2027-11-03T20:00+01")), 1) == ["11-10 20:00+0100"]
