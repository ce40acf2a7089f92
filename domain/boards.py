"""Boards: the lists on which results add up, for rankings, room totals, stars and statistics."""

from datetime import date
from functools import lru_cache

from domain.days import day_of
from domain.events import RoundStarted
from domain.rules import Mode


def scope(start: RoundStarted) -> str | None:
    """The day, the room or the level that a round counts for."""
    if start.rules.mode is Mode.ARENA:
        return day_of(start.at).isoformat()
    occasion = start.occasion
    return occasion.day or occasion.room or (str(occasion.level) if occasion.level else None)


def board(mode: Mode, within: object = None) -> str:
    """A mode's board for all time, or within a day, a week, a room or a level."""
    return mode.value if within is None else f"{mode}-{within}"


def week_of(day: date) -> str:
    return f"{day:%G-W%V}"


@lru_cache(maxsize=64)
def boards(mode: Mode, within: str | None) -> tuple[str, ...]:
    """All those on which a round counts."""
    if within is None:
        return (board(mode),)
    weekly = [board(mode, week_of(date.fromisoformat(within)))] if mode is Mode.ARENA else []
    return board(mode), board(mode, within), *weekly
