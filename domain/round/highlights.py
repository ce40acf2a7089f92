"""The moments of a round that are worth a second look."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from heapq import nlargest
from typing import NamedTuple

from domain.round.chains import chains
from domain.round.replay import Replay, Step
from domain.solution import Solution
from domain.words import Verdict

_MOST_LEADS = 15
_MOST_UNIQUE = 8
_MOST_CHAINS = 3
_NOTABLE_CHAIN = 3


class Kind(StrEnum):
    LEAD = "lead"
    LONGEST = "longest"
    UNIQUE = "unique"
    CHAIN = "chain"


class Highlight(NamedTuple):
    step: Step
    kind: Kind


class Highlights:
    """Goes through a round once, so that a player's highlights then cost only their words."""

    def __init__(self, replay: Replay, solution: Solution) -> None:
        self._replay, self._solution = replay, solution
        fair = [
            step
            for step in replay.steps
            if step.verdict is Verdict.ACCEPTED and step.player_id not in replay.disqualified
        ]
        is_contested = len({step.player_id for step in fair}) > 1
        finders = Counter(step.key for step in fair)
        self._unique = {key for key, count in finders.items() if count == 1 and is_contested}
        self._leads = list(_lead_changes(fair))
        self.of_round = sorted(self._among(fair, self._leads))
        """In order of time. Of a crowd's many, the last lead changes and the longest finds."""

    def of_player(self, player_id: str) -> list[Highlight]:
        """The same among one player's words, with the last word of each of their best chains."""
        found = self._replay.found[player_id]
        leads = [step for step in self._leads if step.player_id == player_id]
        notable = (each for each in chains(found, self._solution) if len(each) >= _NOTABLE_CHAIN)
        best = nlargest(_MOST_CHAINS, notable, key=lambda each: sum(step.points for step in each))
        ends = (Highlight(chain[-1], Kind.CHAIN) for chain in best)
        return sorted([*self._among(found, leads), *ends])

    def _among(self, found: list[Step], leads: list[Step]) -> list[Highlight]:
        offered, leads = (
            [step for step in steps if not self._solution[step.key or ""].crude]
            for steps in (found, leads)
        )
        unique = [step for step in offered if step.key in self._unique]
        return [
            *(Highlight(step, Kind.LEAD) for step in leads[-_MOST_LEADS:]),
            *(Highlight(step, Kind.LONGEST) for step in nlargest(1, offered, key=_length)),
            *(Highlight(step, Kind.UNIQUE) for step in nlargest(_MOST_UNIQUE, unique, key=_length)),
        ]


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
