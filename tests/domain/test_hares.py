from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean, stdev

import pytest

from domain.hares import HARES, run_hares
from domain.scoring import SCALE
from lexicon.dealer import deal_best
from lexicon.solver import solve
from tests.support.store import lexicon

ROUND = 90_000


@pytest.fixture(scope="module")
def solutions():
    rng = Random(0)
    return [solve(lexicon(), deal_best(lexicon(), 4, rng)) for _ in range(100)]


@pytest.fixture(scope="module")
def races(solutions):
    rng = Random(0)
    return [(solution, run_hares(solution, ROUND, rng)) for solution in solutions * 3]


def test_the_hares_go_from_a_childs_pace_to_a_champions(races):
    words = [mean(len(runs[n].keys) for _, runs in races) for n in (0, -1)]
    assert words == [pytest.approx(6, abs=1), pytest.approx(60, abs=6)]


def test_each_hare_mostly_beats_the_one_below_and_not_always(races):
    for below, above in pairwise(range(len(HARES))):
        wins = mean(runs[above].score(SCALE) > runs[below].score(SCALE) for _, runs in races)
        assert 0.85 <= wins < 1


def test_a_run_is_of_distinct_words_of_the_grid_in_order_of_time(races):
    for solution, runs in races:
        for each in runs:
            assert len(set(each.keys) & solution.keys()) == len(each.times)
            assert list(each.times) == sorted(each.times)
            assert all(0 < time < ROUND for time in each.times)


def test_easy_words_come_first_and_the_pace_slows_as_they_run_out(races):
    early, late = (
        [
            solution[key]
            for solution, runs in races
            for key, time in zip(runs[-1].keys, runs[-1].times, strict=True)
            if time // 30_000 == third
        ]
        for third in (0, 2)
    )
    assert len(early) > len(late)
    assert mean(len(word.key) for word in early) < mean(len(word.key) for word in late)
    assert mean(word.common for word in early) > mean(word.common for word in late)


def test_a_word_is_often_followed_by_a_longer_form(races):
    pairs = [pair for _, runs in races for pair in pairwise(runs[2].keys)]
    assert mean(after.startswith(before) for before, after in pairs) > 0.1


def test_a_word_mostly_takes_up_letters_of_the_last_and_the_gaps_are_uneven(races):
    pairs = [pair for _, runs in races for pair in pairwise(runs[3].keys)]
    assert 0.5 < mean((Counter(one) & Counter(other)).total() >= 3 for one, other in pairs) < 0.75
    assert mean(sorted(one) == sorted(other) for one, other in pairs) > 0.05
    gaps = [after - before for _, runs in races for before, after in pairwise(runs[3].times)]
    assert stdev(gaps) / mean(gaps) > 0.8


def test_a_generous_grid_gives_more_words(races):
    by_richness = sorted(races, key=lambda race: sum(word.common for word in race[0].values()))
    poor, rich = (
        [len(runs[2].keys) for _, runs in part] for part in (by_richness[:75], by_richness[-75:])
    )
    assert mean(rich) > 1.1 * mean(poor)


@pytest.mark.parametrize("label", ["crude", "slur"])
def test_no_hare_plays_a_crude_word_or_a_slur(solutions, label):
    marked = {key: replace(word, **{label: len(key) == 4}) for key, word in solutions[0].items()}
    lengths = set(map(len, run_hares(marked, ROUND, Random(0))[-1].keys))
    assert lengths & {3, 4, 5} == {3, 5}
