"""A match's standings and awards, worked out once from its rounds' results. They hold no name."""

from collections.abc import Mapping
from threading import Condition
from typing import NamedTuple

from cachetools import LRUCache, cached
from sqlalchemy import select

from domain.match import Award, Match, MatchStanding, awards, standings, teams
from domain.round.state import State
from domain.solution import Solution
from domain.tally import PlayerResult
from domain.teams import TeamStanding
from infra.names import ROUND_PREFIX
from infra.projections.results import RESULT_COLUMNS, read_result
from infra.runtime.turns import in_turns
from infra.store.rounds import per_database, round_solution, round_start
from infra.store.streams import EventStore
from infra.store.tables import results, rounds


class Edition(NamedTuple):
    """All that a match's count comes from. What is worked out is kept under it."""

    match: Match
    settled: tuple[str, ...]
    versions: frozenset[tuple[str, int]]
    """Of the settled rounds' streams, which a revision moves."""

    @property
    def is_finished(self) -> bool:
        return self.match.has_all_its_rounds and self.settled == self.match.round_ids


class MatchCount(NamedTuple):
    standings: list[MatchStanding]
    silent: list[str]
    """Those who were entered in its rounds, and played none."""
    teams: list[TeamStanding]


def edition_of(store: EventStore, match: Match) -> Edition:
    query = select(*rounds.c["round_id", "state"]).where(rounds.c.round_id.in_(match.round_ids))
    states = dict(store.rows(query))
    settled = tuple(each for each in match.round_ids if states[each] == State.SETTLED)
    versions = store.heads([ROUND_PREFIX + each for each in settled])
    return Edition(match, settled, frozenset(versions.items()))


@cached(LRUCache(256), key=per_database, condition=Condition())
def count_of(store: EventStore, edition: Edition) -> MatchCount:
    entered = _results(store, edition)
    played = _by_round(edition, entered)
    table = standings(played)
    ranked = {row.player_id for row in table}
    silent = sorted({each.player_id for each in entered} - ranked)
    return MatchCount(table, silent, teams(edition.match, played))


@cached(LRUCache(256), key=per_database, condition=Condition())
def awards_of(store: EventStore, edition: Edition) -> list[tuple[Award, str | None]]:
    """Each with its word's spelling, if it has one. Only a finished match of set length has any."""
    if not (edition.is_finished and edition.match.length):
        return []

    def solution(index: int) -> Solution:
        start = round_start(store, edition.match.round_ids[index])
        assert start is not None
        return round_solution(store, start)

    def spelling(award: Award) -> str | None:
        if not award.found:
            return None
        at, key = award.found
        return solution(at)[key].as_typed(counted[at][award.player_id].spellings).display

    counted = results_by_round(store, edition)
    given = awards(counted, lambda at, key: not solution(at)[key].crude)
    return [(each, spelling(each)) for each in given]


def results_by_round(store: EventStore, edition: Edition) -> list[Mapping[str, PlayerResult]]:
    return _by_round(edition, _results(store, edition))


def _results(store: EventStore, edition: Edition) -> list[PlayerResult]:
    query = select(*RESULT_COLUMNS).where(results.c.round_id.in_(edition.settled))
    found = map(read_result, in_turns(store.rows(query.order_by(results.c.place))))
    return list(filter(edition.match.may_rank, found))


def _by_round(edition: Edition, entered: list[PlayerResult]) -> list[Mapping[str, PlayerResult]]:
    played: dict[str, dict[str, PlayerResult]] = {each: {} for each in edition.match.round_ids}
    for result in entered:
        if result.played:
            played[result.round_id][result.player_id] = result
    return list(played.values())
