from array import array
from dataclasses import replace
from functools import cache, partial
from math import dist
from operator import add
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from domain.dice import roll
from domain.grid import SIZES, Grid
from domain.scoring import points
from domain.solution import Word
from lexicon.container import LexiconError
from lexicon.graph import BEFORE, FIRST, NODE, number_of
from lexicon.solver import find_paths, search, solve

pytestmark = pytest.mark.usefixtures("either_solver")


@pytest.fixture(scope="module")
def brute_force_on_french(french):
    """Each grid is searched once for both solvers."""
    return cache(partial(brute_force, list(french)))


def grids(letters):
    cells = st.sampled_from([size * size for size in SIZES])
    return cells.flatmap(lambda n: st.text(letters, min_size=n, max_size=n)).map(Grid)


def brute_force(keys, grid):
    """Look for each key in turn, with no graph."""
    places = {divmod(cell, grid.size): letter for cell, letter in enumerate(grid.letters)}
    touching = {places[a] + places[b] for a in places for b in places if dist(a, b) < 2}
    likely = (key for key in keys if touching.issuperset(map(add, key, key[1:])))
    return {key: path for key in likely if (path := grid.find(key))}


@settings(suppress_health_check=list(HealthCheck))  # One solver serves all the examples.
@given(grids("AESZ"), st.lists(st.text("AESZ", min_size=3, max_size=8), max_size=40))
def test_the_solver_agrees_with_brute_force_on_any_lexicon(lexicon_of, grid, keys):
    assert find_paths(lexicon_of(keys), grid) == brute_force(keys, grid)


@pytest.mark.parametrize("size", SIZES)
def test_the_solver_agrees_with_brute_force_on_french(french, brute_force_on_french, size):
    rng = Random(size)
    for _ in range(4):
        grid = roll(size, rng)
        assert find_paths(french, grid) == brute_force_on_french(grid)


def test_a_word_may_use_every_cell_but_none_twice(lexicon_of):
    snake = "ABCDEJIHGFKLMNOTSRQPUVWXY"
    grid = Grid.parse("ABCDE/FGHIJ/KLMNO/PQRST/UVWXY")
    assert list(find_paths(lexicon_of([snake, "ABA", "ABD", "DEF"]), grid)) == [snake]


def test_a_solution_carries_the_dictionary_entry_of_each_word(french):
    grid = Grid.parse("ETEX/XXXX/XXXX/XXXX")
    assert solve(french, grid)["ETE"] == Word(
        "ETE", (0, 1, 2), ("été",), ("été", "être"), common=True, slur=False
    )


def test_a_solution_is_alphabetical_and_withholds_nothing(french):
    grid = Grid.parse("BOCH/RTIE/EARS/PISE")
    solution = solve(french, grid)
    assert list(solution) == sorted(find_paths(french, grid))
    assert solution["BOCHE"].slur


def test_a_grid_may_hold_no_word(french):
    assert solve(french, Grid("W" * 16)) == {}


def test_a_search_gives_numbers_lengths_and_points(french):
    finds = search(french, Grid.parse("SENT/RTIA/EARS/PISE"))
    keys, numbers, _paths = zip(*finds, strict=True)
    assert len(finds) == len(set(keys)) == 1509
    assert list(numbers) == [number_of(french.nodes, key) for key in keys]
    assert list(finds.lengths) == list(map(len, keys))
    assert finds.points == sum(map(points, keys))


@pytest.mark.parametrize("field", [FIRST, BEFORE])
def test_a_graph_that_points_outside_its_file_is_an_error(lexicon_of, field):
    lexicon = lexicon_of(["lune"])
    nodes = array("I", lexicon.nodes)
    nodes[-NODE + field] = 1_000
    with pytest.raises(LexiconError, match="damaged"):
        search(replace(lexicon, nodes=nodes), Grid.parse("LUNE/WWWW/WWWW/WWWW"))
