"""The table `challenges`: each one's grid and deadline, and the teacher if it is homework."""

from collections.abc import Sequence

from domain.challenge import Challenge
from domain.events import Event
from infra.names import CHALLENGE_PREFIX
from infra.projections.projection import CHALLENGE_MILESTONES, Projection, Row
from infra.store.tables import challenges


def _fold(code: str, milestones: Sequence[Event]) -> list[Row]:
    challenge = Challenge.of(milestones)
    if challenge is None:
        return []
    opened = challenge.opened
    return [
        {
            "code": code,
            "letters": opened.grid.letters,
            "ends_at": challenge.ends_at,
            "teacher": opened.creator if challenge.is_homework else None,
        }
    ]


CHALLENGES = Projection(challenges.c.code, CHALLENGE_MILESTONES, _fold, follows=CHALLENGE_PREFIX)
