"""Everything that can happen in the game. `at` is when, in epoch milliseconds.

Class and field names are stored: a change to one needs an upgrade in `infra.codec`.
"""

from dataclasses import dataclass

from domain.grid import Grid, Path
from domain.rules import Rules
from domain.scoring import Scale
from domain.solution import Word
from domain.words import Verdict

# A grid's stream


@dataclass(frozen=True, slots=True)
class GridDealt:
    at: int
    grid: Grid


@dataclass(frozen=True, slots=True)
class GridSolved:
    at: int
    lexicon: str
    words: tuple[Word, ...]


@dataclass(frozen=True, slots=True)
class GridClaimed:
    at: int
    round_id: str


# A round's stream


@dataclass(frozen=True, slots=True)
class RoundStarted:
    at: int
    rules: Rules
    grid_id: str
    grid: Grid
    scale: Scale

    @property
    def ends_at(self) -> int | None:
        return None if self.rules.duration is None else self.at + self.rules.duration


@dataclass(frozen=True, slots=True)
class PlayerJoined:
    at: int
    player_id: str


@dataclass(frozen=True, slots=True)
class WordAccepted:
    at: int
    player_id: str
    submission_id: str
    key: str
    path: Path
    points: int


@dataclass(frozen=True, slots=True)
class WordRejected:
    at: int
    player_id: str
    submission_id: str
    typed: str
    path: Path | None
    """The path that came with the word, if it was a legal one."""
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class RoundClosed:
    at: int


@dataclass(frozen=True, slots=True)
class Result:
    player_id: str
    rank: int
    score: int
    keys: tuple[str, ...]
    """In the order they were found, cancelled ones too."""


@dataclass(frozen=True, slots=True)
class RoundSettled:
    at: int
    results: tuple[Result, ...]
    cancelled: tuple[str, ...]


# The arena's stream


@dataclass(frozen=True, slots=True)
class ArenaRoundScheduled:
    at: int
    starts_at: int
    after_round_id: str | None
    """The round whose results fill the break, if there is a break."""


@dataclass(frozen=True, slots=True)
class ArenaRoundStarted:
    at: int
    round_id: str
    ends_at: int


GridEvent = GridDealt | GridSolved | GridClaimed
RoundEvent = RoundStarted | PlayerJoined | WordAccepted | WordRejected | RoundClosed | RoundSettled
ArenaEvent = ArenaRoundScheduled | ArenaRoundStarted
Event = GridEvent | RoundEvent | ArenaEvent
