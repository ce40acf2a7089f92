"""What a round is part of, which decides who sees it and what it counts for.

Each mode has its own kind, stored in the round's first event under the name in `kind`.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class TournamentRound:
    """Round `number` of `rounds`, counted from 1."""

    tournament_id: str
    name: str
    number: int
    rounds: int


class _Occasion:
    """What code that serves every mode may ask. A kind that has no such field answers this."""

    owner: str | None = None
    """The one player of a solo round."""
    words: tuple[str, ...] = ()
    """The keys around which the grid was built."""
    room: str | None = None
    challenge: str | None = None
    day: str | None = None
    level: int | None = None
    ghosts_of: str | None = None
    rival: str | None = None
    tournament: TournamentRound | None = None


@dataclass(frozen=True)
class InArena(_Occasion):
    scheduled_at: int | None = None
    tournament: TournamentRound | None = None
    kind: Literal["arena"] = "arena"


@dataclass(frozen=True)
class InRoom(_Occasion):
    room: str
    match: int = 1
    """Which of the room's matches."""
    words: tuple[str, ...] = ()
    kind: Literal["room"] = "room"


@dataclass(frozen=True)
class Alone(_Occasion):
    """For a solo mode that has nothing more to remember."""

    owner: str
    kind: Literal["alone"] = "alone"


@dataclass(frozen=True)
class OfTheDay(_Occasion):
    owner: str
    day: str
    """The day on which the attempt began."""
    kind: Literal["daily"] = "daily"


@dataclass(frozen=True)
class AtLevel(_Occasion):
    owner: str
    level: int
    kind: Literal["journey"] = "journey"


@dataclass(frozen=True)
class Practice(_Occasion):
    owner: str
    words: tuple[str, ...] = ()
    listed: tuple[str, ...] = ()
    """The player's whole list as it was spelled, with the words that found no room."""
    revision: bool = False
    """Whether the words come from the player's study list. Stored events fix this field's name."""
    kind: Literal["training"] = "training"


@dataclass(frozen=True)
class Race(_Occasion):
    owner: str
    ghosts_of: str
    """The round or the day whose recorded players are raced against."""
    rival: str | None = None
    """The id of the one player to race, or the name of the one hare."""
    kind: Literal["ghost"] = "ghost"


@dataclass(frozen=True)
class Attempt(_Occasion):
    owner: str
    challenge: str
    """The code of a shared grid."""
    words: tuple[str, ...] = ()
    kind: Literal["challenge"] = "challenge"


Occasion = InArena | InRoom | Alone | OfTheDay | AtLevel | Practice | Race | Attempt
