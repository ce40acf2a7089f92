"""Whether the site served a round throughout, from what each web process says of itself."""

from collections.abc import Collection
from typing import NamedTuple

LONGEST_OUTAGE = 5_000
"""A round is rated for nobody if the site was out of service for longer than this on end."""


class Span(NamedTuple):
    """A stretch of time in which one web process could store words, with no outage."""

    since: int
    until: int
    attended: bool
    """Whether it had people in the arena at the end."""


def was_interrupted(starts_at: int, ends_at: int, spans: Collection[Span]) -> bool:
    """Whether no process served for a while, or one fell silent on its players."""

    def is_outage(since: int, until: int) -> bool:
        return min(until, ends_at) - max(since, starts_at) > LONGEST_OUTAGE

    served_until = starts_at
    for span in sorted(spans):
        if is_outage(served_until, span.since):
            return True
        served_until = max(served_until, span.until)
    # A frozen process keeps its players waiting, however well the others are. From the store it
    # looks like a dead one, so only a process that starts in its place ends that outage.
    silences = (
        (span.until, min((new.since for new in spans if new.since > span.until), default=ends_at))
        for span in spans
        if span.attended and span.until >= starts_at - LONGEST_OUTAGE
    )
    return is_outage(served_until, ends_at) or any(is_outage(*each) for each in silences)
