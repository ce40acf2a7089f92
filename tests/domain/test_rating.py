from math import erfc, exp, hypot, pi, sqrt
from random import Random
from statistics import mean

import pytest

from domain.hares import HARES
from domain.rating import PARAMETERS, VERSION, Rating, rate

RULES = PARAMETERS[VERSION]
HARES_SCORES = [(hare.rating, 40 * n) for n, hare in enumerate(HARES, 1)]


def rating_of(rating, score, rivals=(), parameters=RULES):
    players = {"me": (rating, score), **dict(enumerate(rivals))}
    return rate(players, HARES_SCORES, parameters)["me"].value


def lone_player(skill, rounds, rng):
    """Their rating after each round against the hares, all with a round's usual luck."""
    rating = RULES.newcomer
    for _ in range(rounds):
        hares = [(hare.rating, round(rng.gauss(hare.rating, RULES.luck))) for hare in HARES]
        rating = rate({"me": (rating, round(rng.gauss(skill, RULES.luck)))}, hares, RULES)["me"]
        yield rating


def by_the_paper(players, who):
    """One player's new rating, summing over every opponent and bisecting, with no short cut."""

    def slope(level):
        total = 0
        for other, score in players.values():
            spread = sqrt(other.deviation**2 + RULES.drift**2 + RULES.luck**2)
            z = (level - other.value) / spread
            density, beyond = exp(-z * z / 2) / sqrt(2 * pi), erfc(z / sqrt(2)) / 2
            if score == players[who][1]:
                total -= z / spread
            else:
                below = erfc(-z / sqrt(2)) / 2
                total += density / spread * (1 / below if score < players[who][1] else -1 / beyond)
        return total

    low, high = 0, 3_000
    while high - low > 0.01:
        low, high = (
            ((low + high) / 2, high) if slope((low + high) / 2) > 0 else (low, (low + high) / 2)
        )
    old = players[who][0]
    trust, evidence = hypot(old.deviation, RULES.drift) ** -2, RULES.luck**-2
    return (old.value * trust + low * evidence) / (trust + evidence)


def test_in_version_1_the_short_cuts_give_what_the_paper_does_to_within_two_points():
    rng = Random(0)
    players = {
        n: (Rating(rng.randint(800, 2_000), rng.uniform(45, 300)), rng.randint(0, 30))
        for n in range(60)
    }
    for who, new in rate(players, [], PARAMETERS[1]).items():
        assert new.value == pytest.approx(by_the_paper(players, who), abs=2)


def test_version_1_gives_for_good_what_it_gave():
    crowd = [(RULES.newcomer, score) for score in range(29)]
    assert [rating_of(RULES.newcomer, 30, rivals, PARAMETERS[1]) for rivals in ([], crowd)] == [
        903,
        1_361,
    ]


def test_thirty_newcomers_who_all_lose_to_pompon_fall_as_they_would_alone():
    alone = rating_of(RULES.newcomer, 30)
    crowd = rate({n: (RULES.newcomer, n) for n in range(30)}, HARES_SCORES, RULES)
    # Each starts at 1,250. Beating the 29 others is worth 19 points, where version 1 gave 458.
    assert (crowd[0].value, alone, crowd[29].value) == (901, 903, 922)


@pytest.mark.parametrize(("own", "score", "others"), [(1_900, 250, 900), (900, 1, 1_900)])
def test_a_crowd_of_quite_another_level_changes_nothing(own, score, others):
    me, crowd = Rating(own, 50, 30), [(Rating(others, 50, 30), 100)] * 200
    assert rating_of(me, score, crowd) == rating_of(me, score)


@pytest.mark.parametrize("crowd", [0, 1, 30])
def test_a_better_score_never_gives_a_lower_rating(crowd):
    rng = Random(0)
    rivals = [
        (Rating(rng.randint(800, 2_000), rng.uniform(45, 300)), rng.randrange(0, 220, 5))
        for _ in range(crowd)
    ]
    values = [rating_of(RULES.newcomer, score, rivals) for score in range(0, 220, 5)]
    assert values == sorted(values)
    assert values[0] < HARES[1].rating < HARES[-2].rating < values[-1]


def test_a_rating_is_provisional_for_five_rounds_and_grows_surer():
    ratings = list(lone_player(1_400, 6, Random(0)))
    assert [each.provisional for each in ratings] == [True] * 4 + [False] * 2
    assert [each.deviation for each in ratings] == sorted(
        (each.deviation for each in ratings), reverse=True
    )


def test_after_ten_rounds_a_lone_player_is_within_a_hundred_points_of_where_they_end():
    rng, gaps, errors = Random(0), [], []
    for skill in range(900, 1_901, 10):
        ratings = [each.value for each in lone_player(skill, 60, rng)]
        gaps.append(abs(ratings[9] - ratings[-1]))
        errors.append(ratings[-1] - skill)
    assert mean(gaps) < 100
    assert mean(gap <= 100 for gap in gaps) >= 0.8
    assert abs(mean(errors)) < 20
