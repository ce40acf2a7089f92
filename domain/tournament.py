"""A tournament: a match that the arena plays from a set time. Whoever plays its rounds is in it."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple, Self

from domain.appointments import is_late, is_missed
from domain.events import (
    Cause,
    Event,
    TournamentCalledOff,
    TournamentPlanned,
    TournamentRoundStarted,
    unhandled,
)
from domain.match import Match
from domain.occasions import TournamentRound


class Tournament(NamedTuple):
    tournament_id: str
    name: str
    starts_at: int
    rounds: int
    due_at: int
    """When its next round should start."""
    on_demand: bool = False
    """Whether it begins with the arena's next round, whenever that is. It is never late."""
    round_ids: tuple[str, ...] = ()
    began_at: int | None = None
    resumed: bool = False
    """Whether it went on after an outage or a pause."""
    called_off: Cause | None = None
    """Why it never began, or was cut short."""

    @classmethod
    def of(cls, tournament_id: str, events: Iterable[Event]) -> Self | None:
        state = None
        for event in events:
            if isinstance(event, TournamentPlanned):
                at = event.starts_at
                state = cls(tournament_id, event.name, at, event.rounds, at, event.on_demand)
            elif state and isinstance(event, TournamentRoundStarted):
                state = state._with_round(event)
            elif state and isinstance(event, TournamentCalledOff):
                state = state._replace(called_off=event.cause)
            else:
                raise unhandled(event)
        return state

    def planned(self, now: int) -> TournamentPlanned:
        return TournamentPlanned(now, self.name, self.starts_at, self.rounds, self.on_demand)

    @property
    def is_over(self) -> bool:
        """It will start no more rounds. The last may still be running."""
        return bool(self.called_off) or len(self.round_ids) >= self.rounds

    @property
    def is_planned(self) -> bool:
        return not (self.round_ids or self.is_over)

    @property
    def is_under_way(self) -> bool:
        return bool(self.round_ids) and not self.is_over

    @property
    def began_late(self) -> bool:
        return self.began_at is not None and is_late(self.starts_at, self.began_at)

    def is_stalled(self, now: int) -> bool:
        """Its next round is so late that nobody still waits for it."""
        return self.is_under_way and is_missed(self.due_at, now)

    @property
    def next_round(self) -> TournamentRound:
        return TournamentRound(self.tournament_id, self.name, len(self.round_ids) + 1, self.rounds)

    @property
    def match(self) -> Match:
        return Match(self.round_ids, self.rounds, is_past=self.is_over)

    def _with_round(self, event: TournamentRoundStarted) -> Self:
        going = self._replace(round_ids=(*self.round_ids, event.round_id), due_at=event.next_at)
        if self.round_ids:
            return going._replace(resumed=self.resumed or is_late(self.due_at, event.at))
        starts_at = event.at if self.on_demand else self.starts_at
        return going._replace(began_at=event.at, starts_at=starts_at)


def set_for(starts_at: int, name: str, rounds: int) -> Tournament:
    """Its id is its time in UTC. So it has an address before it has an event, and no twin."""
    tournament_id = f"{datetime.fromtimestamp(starts_at // 1000, UTC):%Y%m%d%H%M%S}"
    return Tournament(tournament_id, name, starts_at, rounds, due_at=starts_at)
