"""A challenge: one grid that friends play in their own time, once each.

Homework is a challenge that is built around a list. Its creator is called the teacher.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from domain.days import days_later
from domain.events import (
    ChallengeAttempted,
    ChallengeOpened,
    ChallengeRematched,
    ChallengerRemovalSet,
    ChallengersInvited,
    ChallengeShortened,
    Event,
    unhandled,
)
from domain.refusals import Refusal
from domain.solution import Deal

MAX_PLAYERS = 200
USUAL_DAYS, MAX_DAYS = 7, 30


@dataclass(slots=True)
class Challenge:
    opened: ChallengeOpened
    attempts: dict[str, str] = field(default_factory=dict)
    """Each player's round, in the order in which they began."""
    shortened_to: int | None = None
    removed: set[str] = field(default_factory=set)
    rematch: str | None = None
    """The code of its rematch, once someone has asked for one."""
    invitation: ChallengersInvited | None = None
    """Set if it is itself a rematch."""

    @classmethod
    def of(cls, events: Iterable[Event]) -> Self | None:
        opened = next(events := iter(events), None)
        if not isinstance(opened, ChallengeOpened):
            return None
        challenge = cls(opened)
        for event in events:
            match event:
                case ChallengeAttempted():
                    challenge.attempts[event.player_id] = event.round_id
                case ChallengeShortened():
                    challenge.shortened_to = event.ends_at
                case ChallengerRemovalSet(removed=True):
                    challenge.removed.add(event.player_id)
                case ChallengerRemovalSet():
                    challenge.removed.discard(event.player_id)
                case ChallengeRematched():
                    challenge.rematch = event.code
                case ChallengersInvited():
                    challenge.invitation = event
                case _:
                    raise unhandled(event)
        return challenge

    @property
    def deal(self) -> Deal:
        return Deal(self.opened.grid_id, self.opened.grid, self.opened.scale)

    @property
    def ends_at(self) -> int:
        return self.opened.ends_at if self.shortened_to is None else self.shortened_to

    @property
    def is_homework(self) -> bool:
        return bool(self.opened.words)

    @property
    def is_full(self) -> bool:
        return len(self.attempts) >= MAX_PLAYERS

    def is_over(self, now: int) -> bool:
        """Whether no attempt may begin. One that has begun plays on."""
        return now >= self.ends_at

    def is_teacher(self, player_id: str | None) -> bool:
        return self.is_homework and player_id == self.opened.creator

    def confides_in(self, player_id: str | None, has_finished: bool) -> bool:
        """Whether a player sees the solution and everyone's words while others can still play.

        Finishing is not enough for homework, since a pupil could do so under a second identity.
        """
        return self.is_teacher(player_id) if self.is_homework else has_finished


def shorten(challenge: Challenge, by: str, days: int, now: int) -> list[Event] | Refusal:
    """A deadline never moves back: by then, pupils may have seen the solution."""
    if not challenge.is_teacher(by):
        return Refusal.NOT_THE_TEACHER
    ends_at = days_later(now, days)
    if ends_at < challenge.ends_at:
        return [ChallengeShortened(now, ends_at)]
    return Refusal.DEADLINE_NOT_SOONER if days else []


def renaming_refusal(challenge: Challenge, by: str, player_id: str) -> Refusal | None:
    """For renaming a pupil. Among friends, each keeps the name that they chose."""
    if not challenge.is_teacher(by):
        return Refusal.NOT_THE_TEACHER
    return removal_refusal(challenge, by, player_id)


def removal_refusal(challenge: Challenge, by: str, player_id: str) -> Refusal | None:
    if by != challenge.opened.creator:
        return Refusal.NOT_THE_HOST
    return None if player_id in challenge.attempts else Refusal.UNKNOWN_PLAYER


def rematch_refusal(challenge: Challenge, by: str) -> Refusal | None:
    if challenge.is_homework:
        # It would show each pupil's public nickname to the whole class.
        return Refusal.NO_REMATCH_OF_HOMEWORK
    return None if by in challenge.attempts else Refusal.REMATCH_AFTER_ATTEMPT
