"""What clients are shown of a round. Events never leave the server: they hold the answers."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, GetPydanticSchema, WithJsonSchema
from pydantic_core.core_schema import literal_schema

from domain.grid import Grid, Path
from domain.hares import HareRun
from domain.modes import MODES
from domain.modes.mode import Mode, RoundStatus
from domain.occasions import Practice, TournamentRound
from domain.places import Place
from domain.round.standings import Standing
from domain.round.state import State
from domain.scoring import Scale, points
from domain.solution import Solution, Word
from infra.identity.players import names_of
from infra.store.database import Database

DOCUMENTED = ConfigDict(use_attribute_docstrings=True)
"""For a model whose fields' docstrings are for programs too: `/docs` then shows them."""

ModeName = Annotated[str, WithJsonSchema({"type": "string", "enum": list(MODES)})]


def name_among(modes: Iterable[Mode]) -> GetPydanticSchema:
    """For a field of a request: a `Literal` of these modes' names."""
    names = [mode.name for mode in modes]
    return GetPydanticSchema(lambda _type, _handler: literal_schema(names))


class HareScore(BaseModel):
    name: str
    score: int


class HareView(BaseModel):
    name: str
    rating: int
    score: int
    curve: list[tuple[int, int]]
    """Milliseconds since the start, and the score from then on."""


@lru_cache(maxsize=64)
def _hare_views(hares: tuple[HareRun, ...], scale: Scale) -> list[HareView]:
    return [
        HareView(
            name=hare.name, rating=hare.rating, score=hare.score(scale), curve=hare.curve(scale)
        )
        for hare in hares
    ]


class RoundView(BaseModel):
    model_config = DOCUMENTED

    round_id: str
    mode: ModeName
    state: State
    grid: str
    classic: bool
    room: str | None
    day: str | None
    level: int | None
    ghosts_of: str | None
    rival: str | None
    challenge: str | None
    tournament: TournamentRound | None
    hares: list[HareView]
    """Weakest first. Empty in a mode that has none."""
    asked_words: tuple[str, ...]
    """In training, the keys around which the grid was built."""
    listed: tuple[str, ...]
    """In training, the player's whole list as it was spelled."""
    asked_count: int
    """How many words of a list hide in the grid, in any mode."""
    revision: bool
    """Whether `asked_words` come from the player's study list."""
    starts_at: int
    ends_at: int | None
    """Null in training."""
    server_time: int

    @classmethod
    def of(cls, status: RoundStatus, now: int) -> Self:
        start = status.start
        practice = start.occasion if isinstance(start.occasion, Practice) else Practice(owner="")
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
            rival=start.occasion.rival,
            challenge=start.occasion.challenge,
            tournament=start.occasion.tournament,
            hares=_hare_views(start.hares, start.scale),
            asked_words=practice.words,
            listed=practice.listed,
            asked_count=len(start.occasion.words),
            revision=practice.revision,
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


class PlayerView(BaseModel):
    player_id: str
    nickname: str
    bot: bool


class StandingView(PlayerView):
    rank: int
    score: int


class SeasonRow(PlayerView):
    rank: int
    points: int
    matches: int


def with_nicknames(
    database: Database, standings: Sequence[Standing], place: Place | None
) -> list[StandingView]:
    names = names_of(database, [each.player_id for each in standings], place)
    return [
        StandingView(**names[each.player_id], rank=each.rank, score=each.score)
        for each in standings
    ]


class SolutionWord(OwnWord):
    path: Path
    lemmas: tuple[str, ...]
    common: bool
    crude: bool


class Popular(BaseModel):
    word: SolutionWord
    finders: int


class SolutionView(BaseModel):
    grid: str
    words: list[SolutionWord]

    @classmethod
    def of(cls, grid: Grid, solution: Solution, scale: Scale) -> Self:
        offered = (word for word in solution.values() if not word.slur)
        ordered = sorted(offered, key=lambda word: (-len(word.key), word.key))
        return cls(grid=str(grid), words=[SolutionWord.of(word, scale) for word in ordered])
