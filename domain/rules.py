"""What tells one round from another. Every mode runs on the same engine with different rules."""

from dataclasses import dataclass
from enum import StrEnum


class Mode(StrEnum):
    ARENA = "arena"
    ROOM = "room"
    DAILY = "daily"
    JOURNEY = "journey"
    TRAINING = "training"


@dataclass(frozen=True, slots=True)
class Rules:
    mode: Mode
    size: int
    duration: int | None
    """In milliseconds, like every time and duration. None for a round with no timer."""
    classic: bool = False
    """Whether a word found by several players is cancelled at the count."""
