"""A time to meet, for the arena's tournaments and for clubs. Times that repeat follow Paris."""

import re
from collections.abc import Collection, Iterator
from datetime import datetime, time, timedelta
from itertools import count

from domain.days import DAY, PARIS, day_of, days_later

USUAL_ROUNDS = 5
LATE_AFTER = 2 * 60_000
"""The round under way is played to its end first, so a start is on time for this long."""
MISSED_AFTER = 15 * 60_000
"""People wait this long for a start, or for a match to resume. After that it is called off."""
FURTHEST_AHEAD = 366 * DAY


def is_late(due_at: int, started_at: int) -> bool:
    return started_at - due_at > LATE_AFTER


def is_missed(due_at: int, now: int) -> bool:
    return now - due_at > MISSED_AFTER


def daily(times: Collection[time], after: int) -> Iterator[int]:
    """Each of these times of day, for ever.

    The 2:30 that March skips comes at 3:30, and only the first of October's two counts.
    """
    for days in count() if times else ():
        day = day_of(after) + timedelta(days)
        starts = {int(datetime.combine(day, each, PARIS).timestamp()) * 1000 for each in times}
        yield from (at for at in sorted(starts) if at > after)


def weekly(first: int, after: int) -> Iterator[int]:
    """Counted from the first each time, so that one odd night does not shift the later ones."""
    passed = max(0, (after - first) // (7 * DAY))
    return (at for weeks in count(passed) if (at := days_later(first, 7 * weeks)) > after)


def time_of_day(text: str) -> time | None:
    """From "9:30" or "21:00", with or without seconds."""
    parts = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9]))?", text.strip())
    return time(int(parts[1]), int(parts[2]), int(parts[3] or 0)) if parts else None


def moment_named(text: str, now: int) -> int | None:
    """The next such time of day, or an ISO date with its time. With no offset, it is in Paris."""
    if at := time_of_day(text):
        return next(daily([at], after=now))
    try:
        moment = datetime.fromisoformat(text.strip())
        in_seconds = moment.replace(tzinfo=moment.tzinfo or PARIS).timestamp()
    except (ValueError, OverflowError):
        return None
    return round(in_seconds * 1000) if ":" in text else None
