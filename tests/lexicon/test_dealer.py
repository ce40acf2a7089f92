import re
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean
from string import ascii_uppercase

import pytest

from domain.dice import roll
from domain.grid import Grid
from lexicon.container import LexiconError
from lexicon.crude_lines import crude_lines
from lexicon.dealer import deal, deal_best
from lexicon.solver import search, solve


def lines_of(grid):
    return " ".join([*grid.rows, *map("".join, zip(*grid.rows, strict=True))])


def many(dealer, lexicon, count, size=4):
    rng = Random(size)
    return [dealer(lexicon, size, rng) for _ in range(count)]


@pytest.mark.usefixtures("in_c")
@pytest.mark.parametrize(
    ("dealer", "count", "size", "floor"),
    [
        (deal, 10_000, 4, 100),
        (deal, 10_000, 5, 250),
        (deal_best, 1_000, 4, 100),
        (deal_best, 300, 5, 250),
    ],
)
def test_many_dealt_grids_are_playable_and_show_every_letter(french, dealer, count, size, floor):
    seen = Counter()
    for grid in many(dealer, french, count, size):
        lengths = search(french, grid).lengths
        assert grid.size == size
        assert not grid.has_lonely_q()
        assert not re.search("CON|CUL|BITE|PUTE|NAZI|ZOB", lines_of(grid))
        assert len(lengths) >= floor
        assert max(lengths) >= 8
        seen.update(set(grid.letters))
    assert set(seen) == set(ascii_uppercase)
    assert min(seen.values()) >= count / 200


@pytest.mark.usefixtures("either_solver")
def test_the_best_grids_have_more_common_words_more_long_ones_and_fewer_dead_cells(french):
    def measure(dealer):
        solutions = [solve(french, grid).values() for grid in many(dealer, french, 60)]
        grids = [[word.path for word in words if word.common] for words in solutions]
        return (
            mean(len(paths) for paths in grids),
            mean(sum(len(path) >= 7 for path in paths) for paths in grids),
            mean(16 - len(set().union(*paths)) for paths in grids),
        )

    (common, long, dead), (best_common, best_long, best_dead) = measure(deal), measure(deal_best)
    assert best_common > 1.1 * common
    assert best_long > 1.2 * long
    assert best_dead < dead / 2


@pytest.mark.usefixtures("in_c")
def test_with_the_kernel_every_cell_of_the_best_grids_serves_a_common_word(french):
    for grid in many(deal_best, french, 100):
        words = solve(french, grid).values()
        assert {cell for word in words if word.common for cell in word.path} == set(range(16))


@pytest.mark.usefixtures("in_c")
def test_the_best_grids_do_not_look_alike(french):
    grids = [search(french, grid) for grid in many(deal_best, french, 200)]
    words = [{key for key, _, _ in finds} for finds in grids]
    assert mean(len(one & other) / len(one) for one, other in pairwise(words)) < 0.1


@pytest.mark.usefixtures("either_solver")
def test_the_best_grid_is_a_roll_of_the_dice_left_as_it_fell(french):
    rng = Random(1)
    assert deal_best(french, 4, Random(1)) in [roll(4, rng) for _ in range(500)]


@pytest.mark.usefixtures("either_solver")
def test_a_seed_deals_the_same_grid_in_every_release_as_the_journey_needs(french):
    assert str(deal(french, 4, Random(1))) == "DNKO/ESRV/AMIE/ISEE"


@pytest.mark.parametrize("dealer", [deal, deal_best])
def test_a_lexicon_too_poor_to_play_with_is_an_error_and_not_an_endless_wait(lexicon_of, dealer):
    with pytest.raises(LexiconError, match="too few words"):
        dealer(lexicon_of(["lune"]), 4, Random(1))


@pytest.mark.parametrize(
    ("grid", "lines"),
    [
        ("ACON/EEEE/EEEE/EEEE", 1),
        ("BEEE/IEEE/TFDP/EEEE", 2),
        ("EEEEE/RITAL/EEEEE/EEEEE/EEEEE", 1),
        ("EECO/NEEE/EEEE/EEEE", 0),
    ],
)
def test_a_crude_word_is_seen_along_a_row_or_down_a_column(french, grid, lines):
    assert crude_lines(french, Grid.parse(grid)) == lines
