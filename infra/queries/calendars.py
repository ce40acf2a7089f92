"""A club's calendar, as its lobby, its season and its members' phones show it."""

from itertools import islice
from typing import NamedTuple, Self

from pydantic import BaseModel

from domain.appointments import USUAL_ROUNDS, weekly
from domain.room.calendar import Mishap
from domain.room.schedule import next_round_at
from domain.room.state import Room

_WEEKS_LISTED = 26
"""Before and after the next match."""


class CalendarNotice(BaseModel):
    kind: Mishap
    due_at: int


class CalendarView(BaseModel):
    starts_at: int | None
    """Of the next scheduled match."""
    weekly: bool
    rounds: int
    running: bool
    """Whether the current match runs by itself."""
    next_round_at: int | None
    notice: CalendarNotice | None
    """What went wrong with the latest scheduled match."""

    @classmethod
    def of(cls, room: Room) -> Self:
        calendar, notice = room.calendar, None
        if calendar.mishap:
            notice = CalendarNotice(kind=calendar.mishap, due_at=calendar.meetings[-1].due_at)
        return cls(
            starts_at=calendar.next_at,
            weekly=calendar.is_weekly,
            rounds=room.options.rounds or USUAL_ROUNDS,
            running=calendar.is_running,
            next_round_at=next_round_at(room),
            notice=notice,
        )


class Date(NamedTuple):
    starts_at: int
    called_off: bool = False


def dates_of(room: Room) -> list[Date]:
    """The latest scheduled matches, and those to come."""
    calendar = room.calendar
    dates = [Date(each.due_at, each.match is None) for each in calendar.meetings[-_WEEKS_LISTED:]]
    if calendar.next_at is not None:
        dates.append(Date(calendar.next_at))
    if calendar.next_at is not None and calendar.weekly_from is not None:
        dates += map(Date, islice(weekly(calendar.weekly_from, calendar.next_at), _WEEKS_LISTED))
    return dates
