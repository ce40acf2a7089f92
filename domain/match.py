"""A match: some rounds, their standings, and awards that please more than three players."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from domain.round.standings import PODIUM, Total, rank
from domain.tally import PlayerResult
from domain.teams import Lineup, TeamStanding, team_of, team_standings

Rounds = Sequence[Mapping[str, PlayerResult]]
"""For each round of a match, the results of those who played it, by player id."""


class Match(NamedTuple):
    round_ids: tuple[str, ...]
    """Those that have started."""
    length: int | None
    """How many rounds it is to have. None if it has no set end."""
    unranked: frozenset[str] = frozenset()
    """Those who were taken out of it, whatever they scored."""
    is_past: bool = False
    """Whether another match has taken its place."""
    put_off: tuple[str, ...] = ()
    """The listed words that one of its rounds left for later. They are the host's secret."""
    teams: int = 0
    lineups: tuple[Lineup, ...] = ()
    """If it has teams: who was in which, in each of its rounds."""

    @property
    def has_all_its_rounds(self) -> bool:
        return self.is_past or (self.length is not None and len(self.round_ids) >= self.length)

    def may_rank(self, result: PlayerResult) -> bool:
        return not result.bot and result.player_id not in self.unranked

    def team_of(self, standing: "MatchStanding") -> int | None:
        """The last that this player played for."""
        rounds = zip(self.lineups, standing.scores, strict=False)
        played = [lineup for lineup, score in rounds if score is not None]
        return team_of(played[-1], standing.player_id) if played else None


class MatchStanding(NamedTuple):
    player_id: str
    rank: int
    total: int
    scores: list[int | None]
    """None for a round that the player missed."""
    previous_rank: int | None
    """Before the latest round that has results."""


class AwardKind(StrEnum):
    LONGEST_WORD = "longest_word"
    MOST_UNIQUE = "most_unique"
    BEST_PROGRESS = "best_progress"


class Award(NamedTuple):
    kind: AwardKind
    player_id: str
    value: int
    """Letters; words that nobody else found; points gained from the first round to the last."""
    found: tuple[int, str] | None = None
    """The longest word: the index of its round, and its key."""


def standings(rounds: Rounds) -> list[MatchStanding]:
    """Equal totals share a rank, listed by who reached the total first."""
    latest = max((number for number, results in enumerate(rounds) if results), default=0)
    before = {each.player_id: each.rank for each in rank(_totals(rounds[:latest]))}
    return [
        MatchStanding(
            *standing,
            [
                results[standing.player_id].score if standing.player_id in results else None
                for results in rounds
            ],
            before.get(standing.player_id),
        )
        for standing in rank(_totals(rounds))
    ]


def teams(match: Match, rounds: Rounds) -> list[TeamStanding]:
    scores = ({who: result.score for who, result in results.items()} for results in rounds)
    return team_standings(match.teams, list(zip(match.lineups, scores, strict=False)))


def awards(rounds: Rounds, may_show: Callable[[int, str], bool]) -> list[Award]:
    """Each goes to whoever did best at it. Among equals, it goes to someone who has nothing yet.

    `may_show` says whether a key of the round with this index is fit for a big screen.
    """
    table = standings(rounds)
    pleased = {each.player_id for each in table if each.rank <= PODIUM}
    given = []
    for candidates in (_longest_words(rounds, may_show), _unique_words(rounds), _progress(table)):
        best = max(
            candidates, key=lambda each: (each.value, each.player_id not in pleased), default=None
        )
        if best and best.value > 0:
            given.append(best)
            pleased.add(best.player_id)
    return given


def _totals(rounds: Rounds) -> dict[str, Total]:
    totals: dict[str, Total] = {}
    for order, result in enumerate(result for results in rounds for result in results.values()):
        earlier = totals.get(result.player_id, Total(0, order))
        reached = order if result.score else earlier.reached
        totals[result.player_id] = Total(earlier.score + result.score, reached)
    return totals


def _longest_words(rounds: Rounds, may_show: Callable[[int, str], bool]) -> list[Award]:
    """`may_show` may have to load a grid's solution, so it is asked about the longest alone."""
    played = [(number, each) for number, results in enumerate(rounds) for each in results.values()]
    for length in sorted({len(key) for _, each in played for key in each.keys}, reverse=True):
        if fit := [
            Award(AwardKind.LONGEST_WORD, each.player_id, length, (number, key))
            for number, each in played
            for key in each.keys
            if len(key) == length and may_show(number, key)
        ]:
            return fit
    return []


def _unique_words(rounds: Rounds) -> list[Award]:
    unique: Counter[str] = Counter()
    for results in rounds:
        finders = Counter(key for result in results.values() for key in result.keys)
        for player_id, result in results.items():
            unique[player_id] += sum(finders[key] == 1 for key in result.keys)
    return [Award(AwardKind.MOST_UNIQUE, *each) for each in unique.items()]


def _progress(table: Sequence[MatchStanding]) -> list[Award]:
    """For those off the podium, since a strong player's luck is worth more points."""
    played = {
        each.player_id: [n for n in each.scores if n is not None]
        for each in table
        if each.rank > PODIUM
    }
    return [
        Award(AwardKind.BEST_PROGRESS, who, scores[-1] - scores[0])
        for who, scores in played.items()
    ]
