import gc
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.dice import DICE, is_playable, merit, roll
from domain.grid import NEIGHBOURS, SIZES, BadGridError, Grid

GRID = Grid("SENTRTIAEARSPISE")
rolls = st.builds(roll, st.sampled_from(SIZES), st.integers().map(Random))


@pytest.mark.parametrize(
    "text", ["SENT/RTIA/EARS/PISE", "sént rtia,ears\tpisè", "sentrtiaearspise"]
)
def test_a_grid_is_read_however_it_is_written(text):
    assert str(Grid.parse(text)) == "SENT/RTIA/EARS/PISE"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ABC", "not 3"),
        ("", "not 0"),
        ("A" * 15 + "1", "'1'"),
        ("sen/trtia/ears/pise", "row 1, SEN, has 3 letters and not 4"),
        ("sent rti aears pise", "row 2, RTI"),
        ("s,e,n,t\nr,t,i,a\ne,a,r,s,p\ni,s,e", "row 3, EARSP"),
        ("Qu A D F / E T R I / S E N A / L O M E", "Q and U are two cells"),
    ],
)
def test_a_bad_grid_says_why(text, cause):
    with pytest.raises(BadGridError, match=cause):
        Grid.parse(text)


def test_cells_touch_by_a_side_or_a_corner():
    assert NEIGHBOURS[4][0] == (1, 4, 5)
    assert [sum(map(len, NEIGHBOURS[size])) // 2 for size in SIZES] == [42, 72]


@pytest.mark.parametrize("path", [(0, 2), (3, 4), (0, 1, 0), (15, 16), (-1,), (10**30,)])
def test_a_path_never_jumps_wraps_repeats_or_leaves_the_grid(path):
    assert GRID.spell(path) is None


@given(rolls, st.data())
def test_what_a_walk_spells_is_found_again(grid, data):
    path = [data.draw(st.integers(0, len(grid.letters) - 1))]
    for _ in range(data.draw(st.integers(0, 12))):
        if free := [cell for cell in grid.neighbours[path[-1]] if cell not in path]:
            path.append(data.draw(st.sampled_from(free)))
    key = grid.spell(path)
    assert grid.spell(grid.find(key)) == key
    assert grid.find(key) <= tuple(path)


def test_a_word_that_needs_a_cell_twice_is_not_found():
    assert GRID.find("SENT") == (0, 1, 2, 3)
    assert GRID.find("ENE") is None


@given(st.integers().map(Random))
def test_a_roll_shows_one_face_of_each_die(rng):
    letters, die_of = roll(4, rng).letters, {}

    def match(cell, tried):
        for die in DICE:
            if letters[cell] in die and die not in tried:
                tried.add(die)
                if die not in die_of or match(die_of[die], tried):
                    die_of[die] = cell
                    return True
        return False

    assert all(match(cell, set()) for cell in range(16))


def test_a_playable_grid_has_enough_words_a_long_one_and_no_lonely_q():
    short, long = [3] * 99, [8]
    assert is_playable(GRID, short + long)
    assert not is_playable(GRID, short[1:] + long)
    assert not is_playable(GRID, [*short, 7])
    assert not is_playable(Grid("A" * 25), short + long)
    assert is_playable(Grid("QAAAAU" + "A" * 10), short + long)
    assert not is_playable(Grid("AAAQU" + "A" * 11), short + long)


def test_a_grid_is_better_with_fewer_dead_cells_and_then_with_more_or_longer_words():
    top, bottom, long = (0, 1, 2, 3), (7, 6, 5, 4), (0, 1, 2, 3, 7, 6, 5, 4)
    assert merit([top] * 50) < merit([top, bottom]) < merit([top, top, bottom]) < merit([long])


def test_looking_for_a_word_leaves_nothing_to_the_collector():
    before = gc.isenabled()
    gc.disable()
    try:
        gc.collect(0)
        assert (GRID.find("SENT"), GRID.find("ZUT")) == ((0, 1, 2, 3), None)
        assert gc.collect(0) == 0
    finally:
        if before:
            gc.enable()
