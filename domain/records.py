"""Records: a player's own bests, among rounds that can be compared."""

from enum import Enum, StrEnum, auto


class RecordKind(StrEnum):
    SCORE = "score"
    WORDS = "words"
    LONGEST = "longest"


class RecordsKept(Enum):
    """Which of a player's earlier rounds a round of some mode is compared with."""

    NEVER = auto()
    """The mode's rounds differ in size or length, or are played with hints or on a known grid."""
    BY_MODE = auto()
    BY_SCOPE = auto()
