"""What clients are shown of a round. Events never leave the server: they hold the answers."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Self

from pydantic import BaseModel, GetPydanticSchema, WithJsonSchema
from pydantic_core.core_schema import literal_schema

from domain.grid import Grid, Path
from domain.modes import MODES
from domain.modes.mode import Mode, RoundStatus
from domain.round.standings import Standing
from domain.round.state import State
from domain.scoring import Scale, points
from domain.solution import Solution, Word
from infra.identity.players import nicknames
from infra.store.database import Database

ModeName = Annotated[str, WithJsonSchema({"type": "string", "enum": list(MODES)})]


def name_among(modes: Iterable[Mode]) -> GetPydanticSchema:
    """For a field of a request: a `Literal` of these modes' names."""
    names = [mode.name for mode in modes]
    return GetPydanticSchema(lambda _type, _handler: literal_schema(names))


class RoundView(BaseModel):
    round_id: str
    mode: ModeName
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
    def of(cls, status: RoundStatus, now: int) -> Self:
        start = status.start
        return cls(
            round_id=status.round_id,
            mode=start.rules.mode,
            state=status.state,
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


def with_nicknames(
    database: Database, standings: Sequence[Standing], room: str | None
) -> list[StandingView]:
    names = nicknames(database, [each.player_id for each in standings], room)
    return [StandingView(nickname=names[each.player_id], **each._asdict()) for each in standings]


class SolutionWord(OwnWord):
    path: Path
    lemmas: tuple[str, ...]
    common: bool
    crude: bool


class SolutionView(BaseModel):
    grid: str
    words: list[SolutionWord]

    @classmethod
    def of(cls, grid: Grid, solution: Solution, scale: Scale) -> Self:
        offered = (word for word in solution.values() if not word.slur)
        ordered = sorted(offered, key=lambda word: (-len(word.key), word.key))
        return cls(grid=str(grid), words=[SolutionWord.of(word, scale) for word in ordered])
