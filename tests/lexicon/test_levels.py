from hashlib import sha256
from itertools import pairwise

from domain.dice import is_playable
from domain.scoring import points
from lexicon.levels import load_levels
from lexicon.solver import search, solve
from tests.support.store import lexicon

LEVELS = load_levels()


def common_points(level):
    words = solve(lexicon(), level.grid).values()
    return sorted((points(word.key) for word in words if word.common), reverse=True)


def test_there_are_sixty_playable_levels():
    assert [level.number for level in LEVELS] == list(range(1, 61))
    assert all(is_playable(level.grid, search(lexicon(), level.grid).lengths) for level in LEVELS)


def test_no_level_asks_for_less_than_the_one_before():
    for easier, harder in pairwise(LEVELS):
        assert all(high >= low for low, high in zip(easier.targets, harder.targets, strict=True))


def test_each_ten_levels_have_fewer_common_words_and_ask_a_larger_share_of_their_points():
    """Neighbours were picked two common words apart, which a revised label can reorder."""

    def difficulty(levels):
        common = [each for level in levels for each in common_points(level)]
        targets = zip(*(level.targets for level in levels), strict=True)
        return -len(common), *(sum(star) / sum(common) for star in targets)

    for easier, harder in pairwise(difficulty(LEVELS[at : at + 10]) for at in range(0, 60, 10)):
        assert all(high > low for low, high in zip(easier, harder, strict=True))


def test_every_target_can_be_reached_in_time_with_common_words_alone():
    for level in LEVELS:
        one, two, three = level.targets
        # Thirty words is one every three seconds.
        assert 0 < one < two < three <= sum(common_points(level)[:30])


def test_the_levels_never_change():
    listed = " ".join(f"{level.grid} {level.targets}" for level in LEVELS[:60])
    assert sha256(listed.encode()).hexdigest()[:12] == "450f4c269b8d"
