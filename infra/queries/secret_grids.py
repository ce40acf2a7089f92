"""The grids whose solutions are secret now, and which a grid made to order must not solve."""

from sqlalchemy import select

from domain.days import day_of
from domain.grid import Grid
from domain.modes import MODES
from domain.round.state import State
from domain.visibility import LAST_START_SHOWS_WITHIN
from infra.queries import daily
from infra.store.rounds import round_start
from infra.store.streams import EventStore
from infra.store.tables import challenges, rounds
from lexicon.levels import load_levels


def secret_grids(store: EventStore, teacher: str | None = None) -> set[Grid]:
    """Of running rounds, today's daily, open challenges and the journey. Nothing past is read.

    A teacher's open homework is no secret from them.
    """
    now = store.clock.now()
    lately = now - LAST_START_SHOWS_WITHIN
    running = select(rounds.c.round_id, rounds.c.mode).where(
        rounds.c.state == State.RUNNING.value, rounds.c.ends_at > now
    )
    starts = (
        round_start(store, round_id)
        for round_id, name in store.rows(running)
        if MODES[name].has_secret_grid
    )
    dailies = (daily.grid_of(store, day) for day in {day_of(lately), day_of(now)})
    still_open = store.rows(select(challenges).where(challenges.c.ends_at > lately))
    in_play = {
        *(start.grid for start in starts if start),
        *(deal.grid for deal in dailies if deal),
        *(Grid(row.letters) for row in still_open),
        *(level.grid for level in load_levels()),
    }
    return in_play - {Grid(row.letters) for row in still_open if teacher and row.teacher == teacher}
