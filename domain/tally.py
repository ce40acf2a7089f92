"""How results add up on boards, for rankings, room totals, stars and statistics."""

from collections.abc import Iterable
from typing import NamedTuple

from domain.events import Result, RoundStarted, Settlement
from domain.modes import MODES, mode_of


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


def onlookers(start: RoundStarted, count: Settlement) -> set[str]:
    """Those who are in a round's results without having played."""
    if not mode_of(start).enters_onlookers:
        return set()
    if count.silent is None:
        return {each.player_id for each in count.results if not each.keys}
    return set(count.silent)


def people_who_played(start: RoundStarted, count: Settlement) -> list[Result]:
    aside = onlookers(start, count).union(count.bots)
    return [each for each in count.results if each.player_id not in aside]


def winners(start: RoundStarted, count: Settlement) -> set[str]:
    """A win is the best score, a point at least, against somebody. Bots are nobody."""
    people = people_who_played(start, count)
    best = people[0].score if len(people) > 1 else 0
    return {each.player_id for each in people if best and each.score == best}


def rated_scores(start: RoundStarted, count: Settlement) -> dict[str, int]:
    """Of the players for whom the round is rated."""
    late, people = set(count.latecomers), people_who_played(start, count)
    return {each.player_id: each.score for each in people if each.player_id not in late}


def add_up(results: Iterable[PlayerResult]) -> dict[tuple[str, str], Tally]:
    """Tallies by player id and board."""
    tallies: dict[tuple[str, str], Tally] = {}
    for result in results:
        mode, score = MODES[result.mode], result.score
        if result.played and not (result.bot and mode.competitive):
            tally = Tally(score, score, 1, int(result.won), len(result.keys), result.ended_at)
            for board in mode.boards(result.scope):
                key = result.player_id, board
                tallies[key] = tallies[key].plus(tally) if key in tallies else tally
    return tallies
