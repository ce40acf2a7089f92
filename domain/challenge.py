"""A challenge: one grid that friends play in their own time, once each."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from domain.events import ChallengeAttempted, ChallengeOpened, Event, unhandled
from domain.solution import Deal

MAX_PLAYERS = 200
USUAL_DAYS, MAX_DAYS = 7, 30


class Challenge(NamedTuple):
    opened: ChallengeOpened
    attempts: dict[str, str]
    """Each player's round, in the order in which they began."""

    @classmethod
    def of(cls, events: Sequence[Event]) -> Self | None:
        if not (events and isinstance(events[0], ChallengeOpened)):
            return None
        attempts = {}
        for event in events[1:]:
            if not isinstance(event, ChallengeAttempted):
                raise unhandled(event)
            attempts[event.player_id] = event.round_id
        return cls(events[0], attempts)

    @property
    def deal(self) -> Deal:
        return Deal(self.opened.grid_id, self.opened.grid, self.opened.scale)

    @property
    def version(self) -> int:
        return 1 + len(self.attempts)

    @property
    def is_full(self) -> bool:
        return len(self.attempts) >= MAX_PLAYERS

    def is_over(self, now: int) -> bool:
        """Whether no attempt may begin. One that has begun plays on."""
        return now >= self.opened.ends_at
