"""Rolling the French dice, and telling a good roll from a poor one."""

from collections.abc import Collection
from random import Random

from domain.grid import Grid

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


def is_playable(grid: Grid, keys: Collection[str]) -> bool:
    """Whether a grid that holds these keys is worth dealing."""
    return (
        not grid.has_lonely_q()
        and len(keys) >= WORD_FLOOR[grid.size]
        and any(len(key) >= LONG_WORD for key in keys)
    )
