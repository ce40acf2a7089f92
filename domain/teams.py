"""Teams: their names, how they are filled, and their table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, combinations, pairwise, product
from math import floor
from random import Random
from statistics import fmean
from typing import NamedTuple

NAMES = ("Flammes", "Vagues", "Trèfles", "Soleils", "Étoiles", "Cœurs", "Flocons", "Sommets")
"""Teams are numbered from 1, in this order."""

_ZERO, _HALF = Fraction(0), Fraction(1, 2)
_PASSES = 4
_CANDIDATES = 12
"""About how many of a team's members are tried in a swap, so that a club's draw stays quick."""

Lineup = tuple[frozenset[str], ...]
"""The members of each team. It is empty where there are no teams."""
Ratings = Mapping[str, int]
Scores = Mapping[str, int]
"""Of those who played a round, by player id."""


class TeamStanding(NamedTuple):
    team: int
    rank: int
    total: float
    scores: list[float | None]
    """None for a round that none of its members played."""
    members: list[tuple[str, int]]
    """Those who played for it, with the points that they brought. Best first."""


def team_of(lineup: Lineup, player_id: str) -> int | None:
    return next((team for team, members in enumerate(lineup, 1) if player_id in members), None)


def moved(lineup: Lineup, player_id: str, to: int) -> Lineup:
    return tuple(
        members | {player_id} if team == to else members - {player_id}
        for team, members in enumerate(lineup, 1)
    )


def draw(ratings: Ratings, count: int, chance: Random) -> list[list[str]]:
    """Teams whose sizes differ by one at most, and whose mean ratings are close.

    Chance alone separates players of the same rating.
    """
    players = sorted(chance.sample(sorted(ratings), len(ratings)), key=lambda who: -ratings[who])
    teams: list[list[str]] = [[] for _ in range(count)]
    there_and_back = [*teams, *reversed(teams)]
    for turn, player_id in enumerate(players):
        there_and_back[turn % len(there_and_back)].append(player_id)
    for _ in range(_PASSES):
        for one, other in combinations(filter(None, teams), 2):
            _swap_to_even_out(one, other, ratings)
    return teams


def team_for(rating: int, teams: Sequence[Sequence[int]]) -> int:
    """The smallest team, given their members' ratings. Among equals, the one that it evens out."""
    everyone = [each for team in teams for each in team]
    lead = rating - fmean(everyone) if everyone else 0
    return 1 + min(range(len(teams)), key=lambda at: (len(teams[at]), lead * sum(teams[at])))


def team_standings(count: int, rounds: Sequence[tuple[Lineup, Scores]]) -> list[TeamStanding]:
    """A team scores the mean of its members who played. Equal totals share a rank.

    Ranks come from exact fractions, or three rounds of 10/3 would lose to one of 10.
    """
    played = [[_among(lineup[at], scores) for lineup, scores in rounds] for at in range(count)]
    totals = [sum(map(_mean, own)) for own in played]
    table = [
        _standing(team, 1 + sum(other > total for other in totals), own)
        for team, (total, own) in enumerate(zip(totals, played, strict=True), 1)
    ]
    return sorted(table, key=lambda each: each.rank)


def _standing(team: int, rank: int, played: Sequence[Scores]) -> TeamStanding:
    # The running total is rounded to hundredths, and not each round, so that the figures add up.
    running = [floor(100 * each + _HALF) for each in accumulate(map(_mean, played), initial=_ZERO)]
    scores = [
        (after - before) / 100 if own else None
        for own, (before, after) in zip(played, pairwise(running), strict=True)
    ]
    brought: Counter[str] = Counter()
    for own in played:
        brought.update(own)
    return TeamStanding(team, rank, running[-1] / 100, scores, brought.most_common())


def _among(members: frozenset[str], scores: Scores) -> Scores:
    return {who: score for who, score in scores.items() if who in members}


def _mean(scores: Scores) -> Fraction:
    return Fraction(sum(scores.values()), len(scores) or 1)


def _swap_to_even_out(one: list[str], other: list[str], ratings: Ratings) -> None:
    """Make the swap that brings two teams' means closest, if any brings them closer."""
    gap = fmean(ratings[who] for who in one) - fmean(ratings[who] for who in other)
    weight = 1 / len(one) + 1 / len(other)

    def gap_after(swap: tuple[int, ...]) -> float:
        return abs(gap - weight * (ratings[one[swap[0]]] - ratings[other[swap[1]]]))

    places = (range(0, len(team), 1 + len(team) // _CANDIDATES) for team in (one, other))
    here, there = best = min(product(*places), key=gap_after)
    if gap_after(best) < abs(gap):
        one[here], other[there] = other[there], one[here]
