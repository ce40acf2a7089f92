"""The coach: what a player nearly had in a finished round, and what their rivals found."""

from collections import Counter
from datetime import date

from pydantic import BaseModel

from domain.coach import CellUse, Coach, Nearness, count_finders
from domain.refusals import Refusal
from domain.scoring import points
from infra.names import is_id
from infra.queries.access import Visit, to_solution
from infra.queries.daily import earliest_results
from infra.queries.replay_cache import replay_of
from infra.queries.views import SolutionWord
from infra.store.streams import EventStore

_DAILY_RIVALS = 500


class NearMissView(BaseModel):
    word: SolutionWord
    kind: Nearness
    source: str


class Popular(BaseModel):
    word: SolutionWord
    finders: int


class Advice(BaseModel):
    near_misses: list[NearMissView]
    points_left: int
    popular: list[Popular]
    rivals: int
    cells: list[CellUse]
    neglected: list[int]


def advice(store: EventStore, visit: Visit) -> Advice | Refusal:
    if isinstance(access := to_solution(store, visit), Refusal):
        return access
    cached, start, player_id = replay_of(store, visit.round_id), access.round.start, visit.player_id
    if player_id is None or player_id not in cached.replay.found:
        return Refusal.NOT_A_PLAYER
    found = {
        step.key: step.path for step in cached.replay.found[player_id] if step.key and step.path
    }
    source = start.occasion.ghosts_of or start.occasion.day or visit.round_id
    finders, rivals = _finds_of_rivals(store, source, player_id)
    coach = Coach(start.grid, cached.solution, found)
    misses = coach.near_misses()
    return Advice(
        near_misses=[
            NearMissView(word=SolutionWord.of(word, start.scale), kind=kind, source=near.display)
            for word, kind, near in misses
        ],
        points_left=sum(points(miss.word.key, start.scale) for miss in misses),
        popular=[
            Popular(word=SolutionWord.of(word, start.scale), finders=count)
            for word, count in coach.popular(finders)
        ],
        rivals=rivals,
        cells=coach.cells(),
        neglected=coach.neglected(),
    )


def _finds_of_rivals(store: EventStore, source: str, player_id: str) -> tuple[Counter[str], int]:
    """In a round or on a day: how many others found each key, and how many found any."""
    if not is_id(source):
        sample = earliest_results(store, date.fromisoformat(source), _DAILY_RIVALS)
        return count_finders(each.keys for each in sample if each.player_id != player_id)
    cached = replay_of(store, source)
    found = cached.replay.found
    scorers = {each.player_id for each in cached.final if found[each.player_id]}
    # Someone who races a round of their own is not their own rival.
    own = Counter(step.key for each in scorers & {player_id} for step in found[each] if step.key)
    return cached.finders - own, len(scorers - {player_id})
