"""Calendars that phones subscribe to."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from flask import Response
from icalendar import STATUS, Calendar, Event


class Entry(NamedTuple):
    """One meeting. Each is listed, with no rule that repeats, so no phone need know Paris time."""

    uid: str
    """The same at every reading, so that a phone does not add it twice."""
    title: str
    starts_at: int
    duration: int
    url: str
    called_off: bool = False


def calendar_file(name: str, entries: Iterable[Entry], now: int) -> Response:
    name = " ".join(name.split())  # The library does not escape a line break in this one field.
    calendar = Calendar.new(
        name=name, prodid="-//Chasse aux mots//FR", uid=name, refresh_interval=timedelta(hours=6)
    )
    for entry in entries:
        event = Event.new(
            uid=entry.uid,
            summary=entry.title,
            start=_moment(entry.starts_at),
            end=_moment(entry.starts_at + entry.duration),
            stamp=_moment(now),
            url=entry.url,
            description=entry.url,
            status=STATUS.CANCELLED if entry.called_off else STATUS.CONFIRMED,
        )
        calendar.add_component(event)
    return Response(calendar.to_ical(), mimetype="text/calendar")


def _moment(at: int) -> datetime:
    return datetime.fromtimestamp(at // 1000, UTC)
