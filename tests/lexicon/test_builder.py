from random import Random

import pytest

from domain.dice import is_playable
from lexicon.builder import Builder
from lexicon.crude_lines import crude_lines
from lexicon.dealer import deal_best
from lexicon.solver import search

FARM = ["CHAT", "CHIEN", "LAPIN", "POULE", "VACHE"]


@pytest.fixture
def builder(french, in_c):
    return Builder(french, Random(0), effort=0.1)


def common_words(lexicon, grid):
    return sum(lexicon.are_common(search(lexicon, grid).numbers))


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        (FARM, 4),
        (["ANANAS", "ASSASSIN"], 4),
        (["COQ", "CINQ"], 4),
        (["QUELQUE"], 4),
        ([*FARM, "MOUTON", "CHEVAL", "CANARD"], 5),
    ],
)
def test_a_built_grid_holds_its_words_and_could_have_been_dealt(french, builder, keys, size):
    grid = builder.build(keys, size)
    assert grid.size == size
    assert all(grid.find(key) for key in keys)
    assert is_playable(grid, search(french, grid).lengths)


def test_a_built_grid_spells_no_crude_word_along_a_line(french):
    hasty = Builder(french, Random(0), effort=0.01)
    grids = [hasty.build(["CONTE", "RECUL", "ORBITE"], 4) for _ in range(100)]
    assert [str(grid) for grid in grids if crude_lines(french, grid)] == []


def test_built_grids_differ_and_are_richer_than_dealt_ones(french, builder):
    built = {builder.build(["ORTIE", "LUNE"], 4) for _ in range(5)}
    dealt = [deal_best(french, 4, builder.rng) for _ in range(5)]
    assert len(built) == 5
    poorest = min(common_words(french, grid) for grid in built)
    assert poorest > max(common_words(french, grid) for grid in dealt)


def test_a_word_that_fills_every_cell_is_built(builder):
    assert builder.build(["INTERNATIONALISE"], 4).find("INTERNATIONALISE")


def held(grid, keys):
    return [key for key in keys if grid.find(key)]


def test_a_list_that_does_not_fit_keeps_its_first_words_and_any_later_one_that_fits(builder):
    keys = ["ANTICONSTITUTIONNEL", *FARM, "WHISKYS", "CHIPE"]
    assert held(builder.build(keys, 4), keys) == [*FARM, "CHIPE"]


def test_no_more_words_are_laid_out_than_are_wanted(builder):
    keys = ["ANTICONSTITUTIONNEL", "WHISKYS", "JAZZ", "VOYAGE"]
    assert held(builder.build(keys, 4, most=2), keys) == ["WHISKYS", "JAZZ"]


def test_it_builds_with_the_python_solver_too(french, either_solver):
    assert Builder(french, Random(0), effort=0.05).build(FARM, 4).find("VACHE")
