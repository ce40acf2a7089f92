"""The grids on which anyone may be competing now, and which a grid made to order must not solve."""

from datetime import timedelta

from domain.arena import running
from domain.days import day_of
from domain.solution import Solution
from infra.names import ARENA_STREAM
from infra.queries import daily
from infra.store.rounds import grid_solution, round_start
from infra.store.streams import EventStore


def secret_solutions(store: EventStore) -> list[Solution]:
    """The running arena round's, and today's daily's. Just after midnight, yesterday's too."""
    now = store.clock.now()
    days = [
        day for day in (day_of(now), day_of(now) - timedelta(1)) if not daily.is_over(store, day)
    ]
    deals = [daily.grid_of(store, day) for day in days]
    arena = running(store.latest(ARENA_STREAM), now)
    if arena and (start := round_start(store, arena.round_id)):
        deals.append(start.deal)
    return [grid_solution(store, deal.grid_id) for deal in deals if deal]
