"""What a picture of a round may show. It will be sent to anyone, so nothing secret is in it."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from sqlalchemy import select

from domain.days import day_of
from domain.grid import Grid
from domain.modes.mode import RoundStatus
from domain.places import place_of
from domain.refusals import Refusal
from domain.round.standings import PODIUM
from domain.round.state import State
from domain.solution import Solution, Word
from domain.visibility import Audience
from infra.queries.access import Visit, to_results, to_solution
from infra.queries.result_views import first_places, own_result, results_set_aside
from infra.queries.rounds import round_status
from infra.queries.views import StandingView
from infra.store.rounds import round_solution
from infra.store.streams import EventStore
from infra.store.tables import results
from lexicon.crude_lines import crude_lines
from lexicon.dictionary import french

_FINDERS_READ = 50
"""Of those with the longest words. One would do, if no word were crude."""


class Solved(NamedTuple):
    grid: Grid
    best: Word | None
    """The longest that was found, of those that are not crude."""


class PublicRound(NamedTuple):
    day: date
    players: int
    solved: Solved | None
    podium: list[StandingView]


class OwnRound(NamedTuple):
    day: date
    players: int
    solved: Solved | None
    """None while the grid is secret."""
    mode: str
    nickname: str | None
    """None in a room or a shared grid, where the player may be a pupil."""
    rank: int
    score: int
    words: int


def public_round(store: EventStore, round_id: str) -> PublicRound | None:
    """None alike for a round that is private, not settled or unknown."""
    status = round_status(store, round_id)
    if not (status and status.mode.audience is Audience.ANYONE and status.state is State.SETTLED):
        return None
    query = select(results.c.found).filter_by(round_id=round_id)
    order = results.c.longest.desc(), results.c.place
    finds = store.database.scalars(query.order_by(*order).limit(_FINDERS_READ))
    return PublicRound(
        day=day_of(status.start.at),
        players=status.contestants or 0,
        solved=_solved(store, status, " ".join(finds).split()),
        podium=[each for each in first_places(store, round_id, PODIUM) if each.score],
    )


def own_round(store: EventStore, round_id: str, player_id: str) -> OwnRound | Refusal:
    if isinstance(access := to_results(store, Visit(round_id, player_id)), Refusal):
        return access
    status = access.round
    if status.state is not State.SETTLED:
        return Refusal.NOT_SETTLED
    result = own_result(store, status, None, player_id)
    result = result or results_set_aside(store, status, [player_id]).get(player_id)
    if not (result and result.played):
        return Refusal.NOT_A_PLAYER
    keys = [word.key for word in result.words if not word.cancelled]
    # The grid is shown only if a stranger who has the round's link could read its solution.
    is_secret = isinstance(to_solution(store, Visit(round_id, has_link=True)), Refusal)
    return OwnRound(
        day=day_of(status.start.at),
        players=max(status.contestants or 0, result.rank),
        solved=None if is_secret else _solved(store, status, keys),
        mode=status.mode.name,
        nickname=None if place_of(status.start.occasion) else result.nickname,
        rank=result.rank,
        score=result.score,
        words=len(keys),
    )


def _solved(store: EventStore, status: RoundStatus, keys: Iterable[str]) -> Solved | None:
    """None for a grid that reads as a crude word: it was typed, or dealt by an earlier release."""
    if crude_lines(french(), status.start.grid):
        return None
    return Solved(status.start.grid, _longest(round_solution(store, status.start), keys))


def _longest(solution: Solution, keys: Iterable[str]) -> Word | None:
    fit = (solution[key] for key in keys if not solution[key].crude)
    return max(fit, key=lambda word: len(word.key), default=None)
