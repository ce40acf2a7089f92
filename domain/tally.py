"""How results add up on boards, for rankings, stars and statistics."""

from collections.abc import Iterable
from typing import NamedTuple

from domain.modes import MODES


class PlayerResult(NamedTuple):
    """How one player did in one settled round."""

    round_id: str
    player_id: str
    mode: str
    scope: str | None
    ended_at: int
    rank: int
    players: int
    """How many played."""
    score: int
    keys: tuple[str, ...]
    """In the order they were found, cancelled ones too."""
    cancelled: tuple[str, ...] = ()
    played: bool = True
    won: bool = False
    bot: bool = False
    spellings: tuple[str, ...] = ()
    """Those that the player typed, where the solution shows another first."""


class Tally(NamedTuple):
    """One player's results on one board, added up."""

    score: int
    best: int
    rounds: int
    wins: int
    words: int
    reached_at: int
    """When the score was reached, which orders equal scores."""

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.score + other.score,
            max(self.best, other.best),
            self.rounds + other.rounds,
            self.wins + other.wins,
            self.words + other.words,
            max(self.reached_at, other.reached_at),
        )


def add_up(results: Iterable[PlayerResult]) -> dict[tuple[str, str], Tally]:
    """Tallies by player id and board."""
    tallies: dict[tuple[str, str], Tally] = {}
    for result in results:
        mode, score = MODES[result.mode], result.score
        if result.played and (mode.counts_bots or not result.bot):
            tally = Tally(score, score, 1, int(result.won), len(result.keys), result.ended_at)
            for board in mode.boards(result.scope):
                key = result.player_id, board
                tallies[key] = tallies[key].plus(tally) if key in tallies else tally
    return tallies
