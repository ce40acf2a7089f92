from functools import lru_cache
from random import Random
from string import ascii_uppercase

import pytest

from lexicon import dealer
from lexicon.container import LexiconError


@pytest.mark.parametrize(("size", "floor"), [(4, 100), (5, 250)])
def test_ten_thousand_dealt_grids_are_playable_and_show_every_letter(
    french, monkeypatch, size, floor
):
    # Remembering the dealer's last search spares solving each grid a second time.
    find_paths = lru_cache(maxsize=1)(dealer.find_paths)
    monkeypatch.setattr(dealer, "find_paths", find_paths)
    rng, seen = Random(size), set()
    for _ in range(10_000):
        grid = dealer.deal(french, size, rng)
        keys = find_paths(french, grid)
        assert grid.size == size
        assert not grid.has_lonely_q()
        assert len(keys) >= floor
        assert max(map(len, keys)) >= 8
        seen.update(grid.letters)
    assert seen == set(ascii_uppercase)


def test_the_same_seed_deals_the_same_grid(french):
    assert dealer.deal(french, 4, Random(1)) == dealer.deal(french, 4, Random(1))


def test_a_lexicon_too_poor_to_play_with_is_an_error_and_not_an_endless_wait(lexicon_of):
    with pytest.raises(LexiconError, match="too few words"):
        dealer.deal(lexicon_of(["lune"]), 4, Random(1))
