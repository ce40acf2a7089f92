"""How a round plays, and what a room's host may choose. Events store both."""

from dataclasses import dataclass
from typing import Literal

NamePolicy = Literal["free", "proposed", "approved"]
"""Whether a room shows its guests' own nicknames, never does, or does once the host agrees."""

USUAL_SEATS = 60


@dataclass(frozen=True, slots=True)
class Rules:
    mode: str
    """The name of one of `domain.modes`."""
    size: int
    duration: int | None
    """In milliseconds, like every time and duration. None for a round with no timer."""
    classic: bool = False
    """Whether a word found by several players is cancelled at the count."""
    family: bool = False
    """Whether crude words are treated as slurs."""


@dataclass(frozen=True, slots=True)
class RoomOptions:
    size: int = 4
    long: bool = False
    """Three minutes: twice the usual round."""
    classic: bool = False
    rounds: int | None = None
    """How many rounds make a match. If None, the match has no end."""
    host_plays: bool = True
    family: bool = False
    names: NamePolicy = "free"
    seats: int = USUAL_SEATS
    teams: int = 0
    """How many, if players are in teams."""
    public: bool = False
    """Whether anyone may read the room's season."""
