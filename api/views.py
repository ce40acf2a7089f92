"""What clients are shown of a round. Events never leave the server: they hold the answers."""

from typing import Self

from pydantic import BaseModel

from domain.events import RoundStarted
from domain.round import State
from domain.rules import Mode
from domain.scoring import Scale, points
from domain.solution import Word


class RoundView(BaseModel):
    round_id: str
    mode: Mode
    state: State
    grid: str
    classic: bool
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
        worth = points(word.key, scale)
        return cls(key=word.key, display=word.display, spellings=word.spellings, points=worth)


class StandingView(BaseModel):
    player_id: str
    nickname: str
    rank: int
    score: int


def shown(word: Word, own: bool) -> tuple[str, str]:
    """A found word's key and spelling, masked if it is someone else's slur."""
    if word.slur and not own:
        mask = "*" * len(word.key)
        return mask, mask
    return word.key, word.display
