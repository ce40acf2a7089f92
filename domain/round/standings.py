"""Who is ahead."""

from collections import Counter
from dataclasses import dataclass, field
from heapq import nsmallest
from typing import NamedTuple

from domain.events import Event, PlayerJoined, PlayerRemoved, WordAccepted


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
    _forfeited: dict[str, Total] = field(default_factory=dict)

    def evolve(self, event: Event) -> None:
        """Most events leave the totals as they are, and count only for the version."""
        self.version += 1
        match event:
            case WordAccepted():
                score = self.totals[event.player_id].score + event.points
                self.totals[event.player_id] = Total(score, self.version)
            case PlayerJoined():
                earlier = self._forfeited.pop(event.player_id, Total(0, self.version))
                self.totals.setdefault(event.player_id, earlier)
            case PlayerRemoved(forfeits=True):
                self._forfeited[event.player_id] = self.totals.pop(event.player_id)

    def top(self, limit: int) -> list[Standing]:
        return rank(self.totals, limit)

    def players_by_score(self) -> list[tuple[int, int]]:
        """Best first. From this and their own score, anyone can work out their rank."""
        return sorted(Counter(total.score for total in self.totals.values()).items(), reverse=True)
