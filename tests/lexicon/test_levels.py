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
    return sorted(
        (points(word.key) for word in words if word.common and not word.slur), reverse=True
    )


def test_there_are_sixty_playable_levels():
    assert [level.number for level in LEVELS] == list(range(1, 61))
    assert all(is_playable(level.grid, search(lexicon(), level.grid).lengths) for level in LEVELS)


def test_each_level_has_fewer_common_words_and_asks_a_larger_share_of_their_points():
    for (easier, more), (harder, fewer) in pairwise((each, common_points(each)) for each in LEVELS):
        assert len(fewer) < len(more)
        for low, high in zip(easier.targets, harder.targets, strict=True):
            assert high >= low
            assert high / sum(fewer) > low / sum(more)


def test_every_target_can_be_reached_in_time_with_common_words_alone():
    for level in LEVELS:
        one, two, three = level.targets
        # Thirty words is one every three seconds.
        assert 0 < one < two < three <= sum(common_points(level)[:30])


def test_the_levels_never_change():
    listed = " ".join(f"{level.grid} {level.targets}" for level in LEVELS[:60])
    assert sha256(listed.encode()).hexdigest()[:12] == "450f4c269b8d"
