"""Who is ahead."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass, field
from heapq import nsmallest
from typing import NamedTuple

from domain.events import Event, PlayerJoined, PlayerRemoved, WordAccepted

PODIUM = 3


class Total(NamedTuple):
    score: int
    reached: int
    """The round's version when the score was reached."""


class Standing(NamedTuple):
    player_id: str
    rank: int
    score: int


def rank(totals: dict[str, Total], limit: int | None = None) -> list[Standing]:
    """Equal scores share a rank (1, 1, 3), listed by who got there first."""
    order = ((-score, reached, player_id) for player_id, (score, reached) in totals.items())
    standings: list[Standing] = []
    for place, (minus, _, player_id) in enumerate(nsmallest(limit or len(totals), order), 1):
        tied = standings and standings[-1].score == -minus
        standings.append(Standing(player_id, standings[-1].rank if tied else place, -minus))
    return standings


def standing_of(totals: dict[str, Total], player_id: str) -> Standing:
    """One player's, without sorting the others."""
    score = totals[player_id].score
    return Standing(player_id, 1 + sum(total.score > score for total in totals.values()), score)


@dataclass(slots=True)
class Standings:
    """Provisional totals. They ignore the classic rule, so as not to betray the shared words."""

    version: int = 0
    totals: dict[str, Total] = field(default_factory=dict)
    _hidden: Set[str] = frozenset()
    _forfeited: dict[str, Total] = field(default_factory=dict)
    _by_score: dict[int, set[str]] = field(default_factory=lambda: defaultdict(set))
    """So that a crowd's leaderboard is made without going through the crowd."""

    def evolve(self, event: Event) -> None:
        """Most events leave the totals as they are, and count only for the version."""
        match event:
            case WordAccepted():
                self.add(event.player_id, event.points)
            case PlayerJoined():
                self.add(event.player_id, 0)
            case PlayerRemoved(forfeits=True):
                self.version += 1
                total = self._forfeited[event.player_id] = self.totals.pop(event.player_id)
                self._by_score[total.score].discard(event.player_id)
            case _:
                self.version += 1

    def add(self, player_id: str, points: int) -> None:
        """Count one event: a player's join, or a word of theirs."""
        self.version += 1
        total = self.totals.get(player_id)
        if total is None:
            total = self._forfeited.pop(player_id, Total(0, self.version))
        elif points:
            self._by_score[total.score].discard(player_id)
            total = Total(total.score + points, self.version)
        self.totals[player_id] = total
        if player_id not in self._hidden:
            self._by_score[total.score].add(player_id)

    def hide(self, player_ids: Set[str]) -> None:
        """These, and no others, keep their totals and are on no leaderboard."""
        for player_id in (player_ids ^ self._hidden) & self.totals.keys():
            self._by_score[self.totals[player_id].score] ^= {player_id}
        self._hidden = player_ids

    def top(self, limit: int) -> list[Standing]:
        best: list[str] = []
        for score in sorted(self._by_score, reverse=True):
            if len(best) < limit:
                best += self._by_score[score]
        return rank({player_id: self.totals[player_id] for player_id in best}, limit)

    def players_by_score(self) -> list[tuple[int, int]]:
        """Best first. From this and their own score, anyone can work out their rank."""
        counts = ((score, len(players)) for score, players in self._by_score.items() if players)
        return sorted(counts, reverse=True)
