"""The calendar in Paris. Days are counted by date, since two a year are not 24 hours long."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

PARIS = ZoneInfo("Europe/Paris")
DAY = 86_400_000
"""In milliseconds, for spans that do not follow the calendar."""
_ONE_DAY = timedelta(days=1)


def day_of(at: int) -> date:
    return datetime.fromtimestamp(at // 1000, PARIS).date()


def end_of(day: date) -> int:
    return int(datetime.combine(day + _ONE_DAY, time.min, PARIS).timestamp()) * 1000


def days_later(at: int, days: int) -> int:
    """The same time of day in Paris, even if the clocks change in between."""
    if days == 0:
        return at  # Adding to a time forgets which of October's two 2:30 it was.
    seconds, rest = divmod(at, 1000)
    return int((datetime.fromtimestamp(seconds, PARIS) + timedelta(days)).timestamp()) * 1000 + rest


def week_of(day: date) -> str:
    return f"{day:%G-W%V}"


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    best: int


def streak(played: Iterable[date], today: date) -> Streak:
    """A streak still stands today if it reached yesterday."""
    run, best, last = 0, 0, date.min
    for day in sorted(played):
        run = run + 1 if day - last == _ONE_DAY else 1
        best, last = max(best, run), day
    return Streak(run if today - last <= _ONE_DAY else 0, best)
