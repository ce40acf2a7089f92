from datetime import date

import pytest

from domain.season import Placing, month_of, span_of, standings
from tests.domain.given import ANA, BOB, EVE


@pytest.mark.parametrize(
    ("rank", "field", "points"),
    [(1, 1, 100), (1, 40, 100), (2, 3, 67), (3, 3, 33), (8, 8, 13), (2, 3_000, 99)],
)
def test_a_match_gives_the_share_of_the_field_that_is_not_ahead(rank, field, points):
    assert Placing(ANA, rank, field).points == points


def test_only_the_best_eight_matches_count():
    regular = [Placing(ANA, 2, 2)] * 30
    strong = [Placing(BOB, 1, 2)] * 5
    assert standings([*regular, *strong, Placing(ANA, 1, 2)]) == [
        (BOB, 1, 500, 5),
        (ANA, 2, 450, 31),
    ]


def test_equal_points_share_a_rank_in_the_order_they_were_reached():
    placings = [Placing(BOB, 1, 2), Placing(EVE, 2, 2), Placing(ANA, 1, 1)]
    assert standings(placings) == [(BOB, 1, 100, 1), (ANA, 1, 100, 1), (EVE, 3, 50, 1)]


@pytest.mark.parametrize("month", [date(2027, 2, 1), date(2027, 3, 1), date(2027, 12, 1)])
def test_a_month_spans_its_days_in_paris(month):
    span = span_of(month)
    assert month_of(span[0] - 1) < month_of(span[0]) == month == month_of(span[-1])
    assert month < month_of(span.stop)
