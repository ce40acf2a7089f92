import pytest

from domain.journey import is_unlocked
from lexicon.levels import load_levels


@pytest.mark.parametrize(
    ("best", "last_open"),
    [
        ({}, 1),
        ({1: 3}, 1),
        ({1: 4}, 2),
        ({1: 14}, 2),
        ({1: 15}, 4),
        ({1: 34}, 24),
        ({1: 34, 24: 13}, 24),
        ({1: 34, 24: 14}, 25),
        ({1: 34, 2: 35}, 26),
        ({1: 67}, 60),
    ],
)
def test_a_star_opens_the_next_level_and_a_score_all_that_it_would_give_three(best, last_open):
    levels = load_levels()
    opened = [each.number for each in levels if is_unlocked(levels, each.number, best)]
    assert opened == list(range(1, last_open + 1))
