"""What clients are shown of a round. Events never leave the server: they hold the answers."""

from typing import Self

from pydantic import BaseModel

from domain.events import RoundStarted
from domain.grid import Grid, Path
from domain.round.state import State
from domain.rules import Mode
from domain.scoring import Scale, points
from domain.solution import Solution, Word


class RoundView(BaseModel):
    round_id: str
    mode: Mode
    state: State
    grid: str
    classic: bool
    room: str | None
    day: str | None
    level: int | None
    ghosts_of: str | None
    starts_at: int
    ends_at: int | None
    server_time: int

    @classmethod
    def of(cls, round_id: str, start: RoundStarted, state: State, now: int) -> Self:
        return cls(
            round_id=round_id,
            mode=start.rules.mode,
            state=state,
            grid=str(start.grid),
            classic=start.rules.classic,
            room=start.occasion.room,
            day=start.occasion.day,
            level=start.occasion.level,
            ghosts_of=start.occasion.ghosts_of,
            starts_at=start.at,
            ends_at=start.ends_at,
            server_time=now,
        )


class OwnWord(BaseModel):
    key: str
    display: str
    spellings: tuple[str, ...]
    points: int

    @classmethod
    def of(cls, word: Word, scale: Scale) -> Self:
        told = {name: getattr(word, name) for name in cls.model_fields if name != "points"}
        return cls(**told, points=points(word.key, scale))


class StandingView(BaseModel):
    player_id: str
    nickname: str
    rank: int
    score: int


class SolutionWord(OwnWord):
    path: Path
    lemmas: tuple[str, ...]
    common: bool


class SolutionView(BaseModel):
    grid: str
    words: list[SolutionWord]

    @classmethod
    def of(cls, grid: Grid, solution: Solution, scale: Scale) -> Self:
        offered = (word for word in solution.values() if not word.slur)
        ordered = sorted(offered, key=lambda word: (-len(word.key), word.key))
        return cls(grid=str(grid), words=[SolutionWord.of(word, scale) for word in ordered])


def shown(word: Word, own: bool) -> tuple[str, str]:
    """A found word's key and spelling, masked if it is someone else's slur."""
    if word.slur and not own:
        mask = "*" * len(word.key)
        return mask, mask
    return word.key, word.display
