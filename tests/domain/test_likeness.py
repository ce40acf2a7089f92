from itertools import combinations
from random import Random

import pytest

from domain.dice import roll
from domain.grid import Grid
from domain.likeness import Likeness

SECRET = Grid.parse("PLAS/OINR/UTEC/EDMI")


def copies(typed, secret=SECRET):
    """By their cells alone."""
    return Likeness(typed, words_of=lambda _grid: ()).gives_away(secret)


@pytest.mark.parametrize(
    "typed",
    [
        pytest.param("EUOP/DTIL/MENA/ICRS", id="turned"),
        pytest.param("POUE/LITD/ANEM/SRCI", id="mirrored on a diagonal"),
        pytest.param("ZZZZZ/ZIMDE/ZCETU/ZRNIO/ZSALP", id="upside down in a 5×5"),
        pytest.param("OINR/UTEC/EDMI/PLAS", id="with a row moved"),
        pytest.param("PLAS/ZZZZ/UTEC/EDMI", id="with an inner row changed"),
        pytest.param("ZZZZ/ZPLA/ZOIN/ZUTE", id="a block of nine"),
        pytest.param("PLAS/OINR/ZZZZ/ZZZZ", id="two rows"),
        pytest.param("TAXE/GOBE/RNIO/CETU", id="two rows, mirrored, under other words"),
        pytest.param("ZZZZZ/ZASZZ/ZNRZZ/ZECZZ/ZMIZZ", id="two columns in a 5×5"),
    ],
)
def test_a_disguised_grid_is_recognised_and_so_is_a_part_of_a_larger_one(typed):
    assert copies(Grid.parse(typed))
    assert copies(SECRET, secret=Grid.parse(typed))


@pytest.mark.parametrize("typed", ["PLAS/ZZZZ/UTEC/ZZZZ", "PLAZ/OINZ/ZZZZ/ZZZZ"])
def test_a_part_that_holds_few_words_is_let_through(typed):
    assert not copies(Grid.parse(typed))


def test_changing_any_four_cells_is_no_disguise():
    for changed in [*list(combinations(range(16), 4))[::7], (5, 6, 9, 10)]:
        letters = ("Z" if cell in changed else each for cell, each in enumerate(SECRET.letters))
        assert copies(Grid("".join(letters))), changed


@pytest.mark.parametrize(
    ("words", "built_around", "expected"),
    [
        pytest.param("ABCXYZ", "", True, id="half of each other's words"),
        pytest.param("ABCDTUVWXYZ", "", False, id="a rich grid"),
        pytest.param("ABWXYZ", "PLANETE PLAINTE POINTE", True, id="a third, from its own words"),
        pytest.param("AVWXYZ", "PLANETE PLAINTE POINTE", False, id="the same list, few words"),
        pytest.param("ABWXYZ", "PLAN LOIN", False, id="short words that many grids hold"),
        pytest.param("ABWXYZ", "PLANETE PLAINTE POINTE ZA ZE ZI ZO", False, id="a longer list"),
    ],
)
def test_another_layout_is_judged_by_its_words_and_its_list(words, built_around, expected):
    made = Grid("Z" * 16)
    likeness = Likeness(made, {SECRET: "ABCDEF", made: words}.get, built_around.split())
    assert likeness.gives_away(SECRET) is expected


def test_rolls_of_the_dice_are_not_taken_for_each_other():
    rng = Random(1)
    secrets = [roll(4, rng) for _ in range(500)]
    for size in (4, 5) * 5:
        likeness = Likeness(roll(size, rng), words_of=lambda _grid: ())
        assert not any(map(likeness.gives_away, secrets))
