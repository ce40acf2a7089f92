"""What tells one round from another. Both values are stored in the round's first event."""

from dataclasses import dataclass
from typing import Literal

NamePolicy = Literal["free", "proposed", "approved"]
"""Whether a room shows its guests' own nicknames, never does, or does once the host agrees."""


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
class Occasion:
    """What a round is part of, which decides who sees it and what it counts for."""

    owner: str | None = None
    """The one player of a solo round."""
    room: str | None = None
    day: str | None = None
    """The date of a daily challenge, which is the day the attempt began."""
    level: int | None = None
    scheduled_at: int | None = None
    """When the arena scheduled the round."""
    ghosts_of: str | None = None
    """The arena round or the day whose recorded players are raced against."""
    challenge: str | None = None
    """The code of a shared grid."""
    words: tuple[str, ...] = ()
    """The keys around which the grid was built."""
    listed: tuple[str, ...] = ()
    """In training: the player's whole list as it was spelled, with the words that found no room."""
    revision: bool = False
    """Whether the words come from the player's study list. Stored events fix this field's name."""
    match: int | None = None
    """Which of its room's matches, from 1. None stands for the first."""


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
