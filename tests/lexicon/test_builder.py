from random import Random

import pytest

from domain.dice import is_playable
from domain.orders import BadWords, ListFlaw
from lexicon.builder import Builder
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


def test_built_grids_differ_and_are_richer_than_dealt_ones(french, builder):
    built = {builder.build(["ORTIE", "LUNE"], 4) for _ in range(5)}
    dealt = [deal_best(french, 4, builder.rng) for _ in range(5)]
    assert len(built) == 5
    poorest = min(common_words(french, grid) for grid in built)
    assert poorest > max(common_words(french, grid) for grid in dealt)


def test_a_word_that_fills_every_cell_is_built(builder):
    assert builder.build(["INTERNATIONALISE"], 4).find("INTERNATIONALISE")


def test_a_list_that_does_not_fit_names_a_word_without_which_it_does(builder):
    assert builder.build([*FARM, "WHISKYS"], 4) == BadWords(ListFlaw.NEEDS_5X5, "whiskys")


def test_a_5x5_is_suggested_only_if_it_would_do(builder):
    keys = ["ANTICONSTITUTIONNELLEMENT", "JAZZ"]
    assert builder.build(keys, 4) == BadWords(ListFlaw.NO_ROOM, "anticonstitutionnellement")


def test_where_words_may_be_left_out_the_first_are_kept(builder):
    grid = builder.build_with_some(["WHISKYS", "ANTICONSTITUTIONNEL", "JAZZ"], 4)
    assert grid.find("WHISKYS")
    assert grid.find("JAZZ")


def test_it_builds_with_the_python_solver_too(french, either_solver):
    assert Builder(french, Random(0), effort=0.05).build(FARM, 4).find("VACHE")
