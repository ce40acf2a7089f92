"""Socket.IO messages, by direction."""

from typing import Annotated

from pydantic import BaseModel, Field

from api.payloads import Payload
from domain.grid import Path
from domain.words import MAX_TYPED, Verdict
from infra.queries.views import OwnWord, RoundView, StandingView

# From the client

Id = Annotated[str, Field(min_length=1, max_length=64)]


class Empty(Payload):
    pass


class InRound(Payload):
    round_id: Id


class WordSubmit(Payload):
    round_id: Id
    submission_id: Id
    word: Annotated[str, Field(max_length=MAX_TYPED)]
    path: Annotated[list[int], Field(max_length=MAX_TYPED)] | None = None


# From the server


class Leaderboard(BaseModel):
    round_id: str
    version: int
    players: int
    top: list[StandingView]
    scores: list[tuple[int, int]]


class WordFound(OwnWord):
    round_id: str
    score: int


# In answer to the client


class Ack(BaseModel):
    ok: bool = True


class Answer(Ack):
    verdict: Verdict
    key: str
    display: str
    spellings: tuple[str, ...]
    points: int
    score: int
    hinted: bool


class Hint(BaseModel):
    cell: int
    length: int | None = None
    key: str | None = None
    display: str | None = None
    path: Path | None = None


class HintAnswer(Ack):
    hint: Hint | None


class Time(Ack):
    server_time: int


class Snapshot(Time):
    round: RoundView | None = None
    words: list[OwnWord] = []
    score: int = 0
    leaderboard: Leaderboard | None = None
    lengths: list[tuple[int, int]] | None = None
    hint: Hint | None = None


class ArenaSnapshot(Snapshot):
    next_round_at: int | None = None
    last_round_id: str | None = None
    paused: bool = False
