"""A round's state: what its events add up to."""

from dataclasses import dataclass, field
from enum import StrEnum

from domain.events import (
    Event,
    HintGiven,
    PlayerDisqualified,
    PlayerJoined,
    PlayerReinstated,
    PlayerRemoved,
    RoundClosed,
    RoundSettled,
    RoundStarted,
    RunHeld,
    Settlement,
    SettlementRevised,
    WordAccepted,
    WordRejected,
    unhandled,
)
from domain.round.rulings import Rulings
from domain.solution import Solution


class State(StrEnum):
    RUNNING = "running"
    CLOSED = "closed"
    SETTLED = "settled"


@dataclass(slots=True)
class Sheet:
    """One player's part in a round."""

    joined: int
    """The round's version when the player came in."""
    joined_at: int
    score: int = 0
    found: dict[str, int] = field(default_factory=dict)
    """Each accepted key, with the round's version when it was found."""
    spellings: tuple[str, ...] = ()
    """Those that the player typed, where the solution shows another first."""
    answers: dict[str, WordAccepted | WordRejected] = field(default_factory=dict)
    """The event that answered each submission, by submission id."""
    hint: HintGiven | None = None
    """The latest hint, until its word is found."""
    hinted: dict[str, int] = field(default_factory=dict)
    """The stage that the hints have reached, by key."""
    removal: PlayerRemoved | None = None
    """Until the host lets the player back in."""


@dataclass(slots=True)
class Round:
    """Evolves in place: a copy per event would be quadratic in a crowded arena."""

    start: RoundStarted
    solution: Solution
    version: int = 1
    sheets: dict[str, Sheet] = field(default_factory=dict)
    closed_at: int | None = None
    settlement: Settlement | None = None
    """The count, as last revised."""
    rulings: Rulings = field(default_factory=Rulings)

    def evolve(self, event: Event) -> None:
        self.version += 1
        match event:
            case WordAccepted():
                sheet = self.sheets[event.player_id]
                sheet.answers[event.submission_id] = event
                sheet.found[event.key] = self.version
                sheet.score += event.points
                if event.spelling:
                    sheet.spellings += (event.spelling,)
                if sheet.hint and sheet.hint.key == event.key:
                    sheet.hint = None
            case WordRejected():
                self.sheets[event.player_id].answers[event.submission_id] = event
            case PlayerJoined():
                self.sheets.setdefault(
                    event.player_id, Sheet(self.version, event.at)
                ).removal = None
            case PlayerRemoved():
                self.sheets[event.player_id].removal = event
            case HintGiven():
                sheet = self.sheets[event.player_id]
                sheet.hint = event
                sheet.hinted[event.key] = event.stage
            case RoundClosed():
                self.closed_at = event.at
            case RoundSettled() | SettlementRevised():
                self.settlement = event
            case RunHeld() | PlayerDisqualified() | PlayerReinstated():
                self.rulings.evolve(event)
            case _:
                raise unhandled(event)

    @property
    def state(self) -> State:
        if self.closed_at is None:
            return State.RUNNING
        return State.CLOSED if self.settlement is None else State.SETTLED

    def is_over(self, at: int) -> bool:
        ends_at = self.start.ends_at
        return self.closed_at is not None or (ends_at is not None and at >= ends_at)

    def is_playing(self, player_id: str) -> bool:
        return player_id in self.sheets and not self.sheets[player_id].removal

    def has_found(self, player_id: str, key: str) -> bool:
        return player_id in self.sheets and key in self.sheets[player_id].found
