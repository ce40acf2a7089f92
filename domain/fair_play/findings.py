"""What is seen in one player's round. These values are stored, so a new model changes none."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    ORDER = "order"
    """The words came as a solver lists them."""
    CHOICE = "choice"
    """They were taken from the best words, or at random from the solution."""
    NUMBER = "number"
    """There were more than a person can find."""
    LONGEST = "longest"
    """Some of the grid's longest came with none of their short relatives."""
    OPENING = "opening"
    """The round opened on its best words, as if the grid had been seen before."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """Something that no person could do. Its French sentences give no word of the grid away."""

    kind: Kind
    text: str
    """For a moderator. It follows the player's name: « a envoyé 32 mots… »."""
    notice: str
    """For the player: a whole sentence, which says « tu »."""
    at: int
    """When the word at which a replay should open was received, from the round's start."""


@dataclass(frozen=True, slots=True)
class Sign:
    """Something that is only unlikely. It means nothing until `weigh` adds it to others."""

    kind: Kind
    weight: float
    """How much likelier it is from a cheat than from a person, as a natural logarithm."""
    words: int
    """How many words it is about."""
    usual: float
    """How many such words a person would have, at this player's pace."""
    at: int
    """As in `Evidence`."""


class Run(NamedTuple):
    """One player's accepted words in order, and when each was received, from the round's start."""

    keys: Sequence[str]
    times: Sequence[int]


class Findings(NamedTuple):
    holds: tuple[Evidence, ...] = ()
    """Any one of these holds the run."""
    signs: tuple[Sign, ...] = ()
    """To keep for `weigh`. Most rounds have none."""


def french(text: str) -> str:
    """With no line break before a colon or a semicolon."""
    return text.replace(" :", "\N{NO-BREAK SPACE}:").replace(" ;", "\N{NO-BREAK SPACE};")


def evidence(kind: Kind, seen: str, at: int) -> Evidence:
    """`seen` begins with a past participle, and reads as well after « a » as after « Tu as »."""
    return Evidence(kind, french(f"a {seen}"), french(f"Tu as {seen}."), at)
