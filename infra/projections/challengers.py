"""The table `challengers`: who opened or attempted each challenge, or is invited to it."""

from collections.abc import Sequence

from domain.challenge import Challenge
from domain.events import Event
from infra.names import CHALLENGE_PREFIX
from infra.projections.projection import CHALLENGE_MILESTONES, Projection, Row
from infra.store.tables import challengers


def _fold(code: str, milestones: Sequence[Event]) -> list[Row]:
    challenge = Challenge.of(milestones)
    if challenge is None:
        return []
    opened = challenge.opened
    invited = challenge.invitation.player_ids if challenge.invitation else ()
    everyone = sorted({opened.creator, *challenge.attempts, *invited})
    return [{"code": code, "player_id": each, "opened_at": opened.at} for each in everyone]


CHALLENGERS = Projection(challengers.c.code, CHALLENGE_MILESTONES, _fold, follows=CHALLENGE_PREFIX)
