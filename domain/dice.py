"""Rolling the French dice, and telling a good roll from a poor one."""

from collections.abc import Collection, Sequence
from random import Random

from domain.grid import Grid
from domain.scoring import points

DICE = (
    *("ETUKNO", "EVGTIN", "DECAMP", "IELRUW", "EHIFSE", "RECALS", "ENTDOS", "OFXRIA"),
    *("NAVEDZ", "EIOATA", "GLENYU", "BMAQJO", "TLIBRA", "SPULTE", "AIMSOR", "ENHRIS"),
)
WORD_FLOOR = {4: 100, 5: 250}
LONG_WORD = 8


def roll(size: int, rng: Random) -> Grid:
    """A raw roll: all sixteen dice, and nine of them a second time for a 5×5."""
    dice = [*DICE, *rng.sample(DICE, size * size - len(DICE))]
    rng.shuffle(dice)
    return Grid("".join(rng.choice(die) for die in dice))


def is_playable(grid: Grid, lengths: Collection[int]) -> bool:
    """Whether a grid that holds words of these lengths is worth dealing."""
    return (
        len(lengths) >= WORD_FLOOR[grid.size]
        and max(lengths) >= LONG_WORD
        and not grid.has_lonely_q()
    )


def merit(paths: Collection[Sequence[int]]) -> tuple[int, int]:
    """Ranks grids by the cells that their words bring to life, then by points: long words weigh."""
    return len(set().union(*paths)), sum(map(points, paths))
