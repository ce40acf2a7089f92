"""Scheduling a club's matches, and what the clock does for them when their time comes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from domain.appointments import FURTHEST_AHEAD, is_missed
from domain.events import (
    CalendarLapsed,
    MatchScheduled,
    MatchStarted,
    RoomEvent,
    ScheduledMatchBegan,
    ScheduledMatchEnded,
    ScheduledMatchMissed,
)
from domain.refusals import Refusal
from domain.room.decide import Decision, Request, unless_host
from domain.room.state import Room

WEEKS_UNPLAYED = 4
"""After this many, a weekly calendar stops. A forgotten club would use up grids for ever."""
LOOK_AT_THE_PODIUM = 10_000
"""How long the standings stay up after a count, before a round takes their place."""

WasPlayed = Callable[[Sequence[str]], bool]
"""Whether anyone sent a word in one of these rounds."""


class Step(NamedTuple):
    events: list[RoomEvent]
    starts_a_round: bool = False
    """If so, the events hold only if the round does start."""


def set_next(request: Request, starts_at: int | None, weekly: bool) -> Decision:
    """A match that is under way plays on."""
    calendar, now = request.room.calendar, request.at
    if refusal := unless_host(request):
        return refusal
    weekly = weekly and starts_at is not None
    if (starts_at, weekly, None) == (calendar.next_at, calendar.is_weekly, calendar.mishap):
        return []
    if starts_at is not None and not now < starts_at <= now + FURTHEST_AHEAD:
        return Refusal.TIME_IS_TOO_FAR if starts_at > now else Refusal.TIME_IS_PAST
    return [MatchScheduled(now, starts_at, weekly)]


def due_at(room: Room) -> int | None:
    """When the clock next has something to do for the room."""
    if room.calendar.is_running:
        return next_round_at(room) or room.rounds[-1].ends_at
    if room.calendar.next_at is None:
        return None
    return max(room.calendar.next_at, _after_the_count(room, LOOK_AT_THE_PODIUM))


def next_round_at(room: Room) -> int | None:
    """Of the scheduled match under way. A big screen that is still counting puts it off."""
    if room.calendar.pause is None or room.match.has_all_its_rounds:
        return None
    return _after_the_count(room, room.calendar.pause)


def next_step(request: Request, pause: int, was_played: WasPlayed) -> Step | None:
    """None while it is not time. `pause` is for a match that begins now."""
    room, _, now, stays = request
    calendar, due = room.calendar, due_at(room)
    if due is None or now < due:
        return None
    if calendar.is_running and (room.match.has_all_its_rounds or is_missed(due, now)):
        return Step(_ending(room, now, was_played(room.match.round_ids)))
    opening: list[RoomEvent] = []
    if calendar.next_at is not None and not calendar.is_running:
        if is_missed(due, now):
            return Step([ScheduledMatchMissed(now, calendar.next_at)])
        opening = [MatchStarted(now)] if room.match.round_ids else []
        opening.append(ScheduledMatchBegan(now, calendar.next_at, pause))
    return None if room.attendance(stays, now).revealing else Step(opening, starts_a_round=True)


def _ending(room: Room, now: int, played: bool) -> list[RoomEvent]:
    ended = ScheduledMatchEnded(now, played, cut_short=not room.match.has_all_its_rounds)
    calendar = room.calendar.after(ended, room.match_number)
    lapses = calendar.is_weekly and calendar.unplayed >= WEEKS_UNPLAYED
    return [ended, CalendarLapsed(now)] if lapses else [ended]


def _after_the_count(room: Room, pause: int) -> int:
    if not room.rounds:
        return 0
    return max(room.rounds[-1].ends_at + pause, room.revealed_at + min(pause, LOOK_AT_THE_PODIUM))
