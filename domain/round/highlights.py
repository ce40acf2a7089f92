"""The moments of a round that are worth a second look."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from heapq import nlargest
from typing import NamedTuple

from domain.round.replay import Replay, Step
from domain.solution import Solution
from domain.words import Verdict

_MOST_LEADS = 15
_MOST_UNIQUE = 8


class Kind(StrEnum):
    LEAD = "lead"
    LONGEST = "longest"
    UNIQUE = "unique"


class Highlight(NamedTuple):
    step: Step
    kind: Kind


def highlights(replay: Replay, solution: Solution) -> list[Highlight]:
    """In order of time. Of a crowd's many, the last lead changes and the longest finds."""
    fair = [
        step
        for step in replay.steps
        if step.verdict is Verdict.ACCEPTED and step.player_id not in replay.disqualified
    ]
    finders = Counter(step.key for step in fair)
    offered = [step for step in fair if not solution[step.key or ""].crude]
    leads = [step for step in _lead_changes(fair) if not solution[step.key or ""].crude]
    contested = len({step.player_id for step in fair}) > 1
    unique = [step for step in offered if contested and finders[step.key] == 1]
    return sorted(
        [
            *(Highlight(step, Kind.LEAD) for step in leads[-_MOST_LEADS:]),
            *(Highlight(step, Kind.LONGEST) for step in nlargest(1, offered, key=_length)),
            *(Highlight(step, Kind.UNIQUE) for step in nlargest(_MOST_UNIQUE, unique, key=_length)),
        ]
    )


def _lead_changes(accepted: list[Step]) -> Iterator[Step]:
    """Neither the first word of all nor drawing level is a change of leader."""
    leading: Step | None = None
    for step in accepted:
        if leading is None or step.score > leading.score:
            if leading and leading.player_id != step.player_id:
                yield step
            leading = step


def _length(step: Step) -> int:
    return len(step.key or "")
