"""The journey's levels, as shipped. A level never changes: players' stars depend on it."""

from functools import cache
from importlib.resources import files

from domain.grid import Grid
from domain.journey import Level


@cache
def load_levels() -> tuple[Level, ...]:
    text = (files("lexicon") / "data" / "levels.txt").read_text(encoding="utf-8")
    rows = [line.split() for line in text.splitlines() if not line.startswith("#")]
    return tuple(
        Level(int(number), Grid.parse(grid), tuple(map(int, targets)))
        for number, grid, *targets in rows
    )
