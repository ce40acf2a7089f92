"""A club's calendar: its next match, the one under way, and what became of the earlier ones."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from domain.appointments import is_late, weekly
from domain.events import (
    CalendarEvent,
    CalendarLapsed,
    MatchScheduled,
    ScheduledMatchBegan,
    ScheduledMatchEnded,
    ScheduledMatchMissed,
)
from domain.match import Match

Mishap = Literal["late", "missed", "cut_short", "lapsed"]


class Meeting(NamedTuple):
    """A scheduled match whose time has come."""

    due_at: int
    match: int | None
    """Its number in the room. None if it was missed."""
    late: bool = False
    cut_short: bool = False


@dataclass(frozen=True, slots=True)
class Calendar:
    next_at: int | None = None
    weekly_from: int | None = None
    pause: int | None = None
    """Between two rounds of the scheduled match under way. None if there is no such match."""
    meetings: tuple[Meeting, ...] = ()
    unplayed: int = 0
    """How many in a row nobody has played."""
    mishap: Mishap | None = None
    """What members are told about the latest meeting."""

    @property
    def is_weekly(self) -> bool:
        return self.weekly_from is not None

    @property
    def is_running(self) -> bool:
        return self.pause is not None

    @property
    def is_in_use(self) -> bool:
        """Also between two matches that are scheduled one at a time."""
        return self.next_at is not None or bool(self.meetings)

    def after(self, event: CalendarEvent, match_number: int) -> Self:
        match event:
            case MatchScheduled(starts_at=at):
                first = at if event.weekly else None
                return replace(self, next_at=at, weekly_from=first, unplayed=0, mishap=None)
            case ScheduledMatchBegan():
                late = is_late(event.due_at, event.at)
                calendar = self._past(Meeting(event.due_at, match_number, late))
                return replace(calendar, pause=event.pause, mishap="late" if late else None)
            case ScheduledMatchMissed():
                return replace(self._past(Meeting(event.due_at, None)), mishap="missed")
            case ScheduledMatchEnded(cut_short=True):
                meetings = *self.meetings[:-1], self.meetings[-1]._replace(cut_short=True)
                return replace(self.stopped(), meetings=meetings, mishap="cut_short")
            case ScheduledMatchEnded():
                return replace(self.stopped(), unplayed=0 if event.played else self.unplayed + 1)
            case CalendarLapsed():
                return replace(self, next_at=None, weekly_from=None, mishap="lapsed")

    def meeting_of(self, match: int) -> Meeting:
        """A match that was started by hand is due at no time, so nothing went wrong with it."""
        return next((each for each in self.meetings if each.match == match), Meeting(0, match))

    def is_warm_up(self, number: int, match: Match) -> bool:
        """Whether it was started by hand, and a scheduled match took its place before its end."""
        scheduled = {each.match for each in self.meetings}
        was_replaced = number not in scheduled and number + 1 in scheduled
        return was_replaced and len(match.round_ids) != match.length

    def stopped(self) -> Self:
        """With no match under way."""
        return replace(self, pause=None)

    def _past(self, meeting: Meeting) -> Self:
        first = self.weekly_from
        next_at = None if first is None else next(weekly(first, after=meeting.due_at))
        return replace(self, next_at=next_at, meetings=(*self.meetings, meeting))
