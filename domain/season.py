"""A season: a calendar month of matches. It rewards places, and not the hours played."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from domain.days import day_of, end_of
from domain.round.standings import Total, rank

BEST = 8
"""How many of a player's matches count."""


class Placing(NamedTuple):
    """How one player finished one match."""

    player_id: str
    rank: int
    field: int
    """How many were ranked in it."""

    @property
    def points(self) -> int:
        """100 times the share of the field that they did not finish behind, to the nearest.

        However large the field, only a win is worth 100.
        """
        not_ahead = self.field - (self.rank - 1)
        return min((200 * not_ahead + self.field) // (2 * self.field), 99 + (self.rank == 1))


class SeasonStanding(NamedTuple):
    player_id: str
    rank: int
    points: int
    matches: int
    """All that they played, counted or not."""


def standings(placings: Iterable[Placing]) -> list[SeasonStanding]:
    """From the oldest match's placings on. Equals are listed by who reached their points first."""
    earned: dict[str, list[Total]] = defaultdict(list)
    for order, placing in enumerate(placings):
        earned[placing.player_id].append(Total(placing.points, order))
    table = rank({player_id: _best_of(each) for player_id, each in earned.items()})
    return [SeasonStanding(*row, matches=len(earned[row.player_id])) for row in table]


def month_of(at: int) -> date:
    """A month is named by its first day. A match belongs to the one in which it began."""
    return day_of(at).replace(day=1)


def span_of(month: date) -> range:
    following = (month + timedelta(31)).replace(day=1)
    return range(end_of(month - timedelta(1)), end_of(following - timedelta(1)))


def _best_of(earned: Sequence[Total]) -> Total:
    best = sorted(earned, key=lambda each: -each.score)[:BEST]
    return Total(sum(each.score for each in best), max(each.reached for each in best))
