from itertools import islice
from random import Random

import pytest

from domain.grid import Grid
from domain.person import Field, Link, Person
from domain.solution import Word
from tests.domain.given import GRID


def field_of(*keys, grid=GRID, rare=()):
    return Field(Word(key, grid.find(key), (key,), (key,), key not in rare, False) for key in keys)


@pytest.mark.parametrize(
    ("last", "key", "link"),
    [
        ("FRANC", "FRANCS", Link.EXTENDS),
        ("FRANCE", "FRANCS", Link.STEM),
        ("CARTE", "TRACE", Link.ANAGRAM),
        ("TRACE", "RAT", Link.WITHIN),
        ("ART", "RATE", Link.ONE_NEW),
        ("TES", "ETES", Link.ONE_NEW),
        ("RAT", "CARTE", Link.TWO_NEW),
        ("RAT", "LUNE", Link.NONE),
    ],
)
def test_a_word_is_linked_to_the_last_by_the_letters_that_it_keeps(last, key, link):
    assert field_of(last, key).links(0)[1] == link


def test_a_word_is_easier_if_it_is_shorter_commoner_or_straighter():
    field = field_of("LUN", "LUNE", "FRAC", "LURA", "LRNC", rare={"FRAC"})
    assert field.ease(Person(reach=0.5, vocabulary=0.3, agility=0.1)) == pytest.approx(
        [2, 1, 0.3, 1, 0.001]
    )


def test_diagonal_steps_are_counted_on_a_large_grid_too():
    grid = Grid.parse("ABCDE/FGHIJ/KLMNO/PRSTU/VWXYZ")
    assert field_of("AFKPV", "EIM", "AGM", grid=grid).diagonals == [0, 2, 2]


def test_a_longer_form_mostly_comes_next_and_comes_quickly():
    field, rng = field_of("RAT", "RATE", "LUNE", "CONE"), Random(0)
    plays = (list(islice(field.play(Person(), rng), 2)) for _ in range(200))
    after_rat = [(gap, word.key) for (_, first), (gap, word) in plays if first.key == "RAT"]
    assert sum(key == "RATE" for _, key in after_rat) > 0.95 * len(after_rat) > 50
    first_gaps = [next(field.play(Person(), rng))[0] for _ in after_rat]
    assert sum(gap for gap, _ in after_rat) < sum(first_gaps) / 3


def test_a_person_finds_once_each_word_that_they_know_and_then_stops():
    field = field_of("RAT", "RATE", "LUNE", rare={"RATE"})
    found = [word.key for _, word in field.play(Person(vocabulary=0), Random(0))]
    assert sorted(found) == ["LUNE", "RAT"]
    assert list(Field([]).play(Person(), Random(0))) == []
