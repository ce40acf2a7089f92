"""A time to meet, for the arena's tournaments and for clubs. Times that repeat follow Paris."""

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
