"""A picture, as a value: equal ones look the same, so it is its own key in every cache."""

from typing import NamedTuple

from domain.grid import Path

HIDDEN = "?"
"""A die's face, so that nobody takes the grid for a real one."""


class PodiumRow(NamedTuple):
    rank: int
    name: str
    score: int


class Picture(NamedTuple):
    headline: str
    caption: str
    """Both may have two lines."""
    faces: str
    path: Path = ()
    tone: str = "mint"
    eyebrow: str = ""
    podium: tuple[PodiumRow, ...] = ()
