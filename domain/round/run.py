"""What one player or one hare found in a round, in a form that can be compared with another's."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from domain.hares import HareRun
from domain.round.replay import Replay, Step, Strike
from domain.scoring import Scale, points
from domain.solution import Solution
from domain.words import Verdict


class Run(NamedTuple):
    """Its times count from the round's start, so runs made on different days share a clock."""

    found: Sequence[Step]
    cancelled: Sequence[Step] = ()
    """The classic rule's deductions."""

    @classmethod
    def of_player(cls, replay: Replay, player_id: str) -> Self:
        start = replay.start
        # A step takes the time of the one stored before it, which may be a late word's.
        last = (start.ends_at or replay.closed_at + 1) - 1
        steps = replay.of_players([player_id])
        timed = [step._replace(at=min(step.at, last) - start.at) for step in steps]
        return cls(
            [step for step in timed if step.verdict is Verdict.ACCEPTED],
            [step for step in timed if step.verdict is Strike.CANCELLED],
        )

    @classmethod
    def of_hare(cls, hare: HareRun, solution: Solution, scale: Scale) -> Self:
        """The hare's name stands for a player's id."""
        found: list[Step] = []
        for key, (at, score) in zip(hare.keys, hare.curve(scale), strict=True):
            word = Verdict.ACCEPTED, key, solution[key].path, points(key, scale)
            found.append(Step(len(found), at, hare.name, *word, score))
        return cls(found)

    @property
    def keys(self) -> set[str | None]:
        return {step.key for step in self.found}

    @property
    def score(self) -> int:
        return self.worth(self.found)

    def worth(self, steps: Iterable[Step]) -> int:
        """What some of its words come to at the count."""
        struck = {step.key for step in self.cancelled}
        return sum(step.points for step in steps if step.key not in struck)
