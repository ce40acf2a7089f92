"""The arena as anyone may see it, with no socket: who is there, and the rounds gone by."""

from pydantic import BaseModel
from sqlalchemy import func, select

from domain.arena import is_paused, running
from domain.events import ArenaRoundScheduled
from domain.modes.arena import ARENA
from domain.round.state import State
from infra.identity.players import names_of
from infra.names import ARENA_STREAM
from infra.queries.paging import PAGE, Cursor, Link, latest_first
from infra.queries.views import StandingView
from infra.store.streams import EventStore
from infra.store.tables import heartbeats, results, rounds

_COUNT_HOLDS_FOR = 5_000
"""Each web process writes its count every two seconds."""


class ArenaView(BaseModel):
    """It never holds a grid. With no round and none to come, the next visitor starts one."""

    online: int
    """People in the arena, declared bots aside."""
    bots: int
    round_id: str | None
    ends_at: int | None
    next_round_at: int | None
    paused: bool
    server_time: int


class ArenaRound(BaseModel):
    round_id: str
    ends_at: int
    players: int
    """How many played."""
    first: StandingView | None
    winners: list[StandingView]
    """All who share the first place, if they scored. A page of them at most."""


class ArenaRounds(BaseModel):
    rounds: list[ArenaRound]
    next: str | None


def arena_now(store: EventStore) -> ArenaView:
    latest, now = store.latest(ARENA_STREAM), store.clock.now()
    counts = select(func.sum(heartbeats.c.arena_people), func.sum(heartbeats.c.arena_bots))
    [(people, bots)] = store.rows(
        counts.where(heartbeats.c.seen_at > now - _COUNT_HOLDS_FOR, ~heartbeats.c.stopped)
    )
    started = running(latest, now)
    is_break = isinstance(latest, ArenaRoundScheduled) and now < latest.starts_at
    return ArenaView(
        online=people or 0,
        bots=bots or 0,
        round_id=started.round_id if started else None,
        ends_at=started.ends_at if started else None,
        next_round_at=getattr(latest, "starts_at", None) if is_break else None,
        paused=is_paused(latest),
        server_time=now,
    )


def past_arena_rounds(store: EventStore, before: Cursor | None, link: Link) -> ArenaRounds:
    """Settled ones, latest first."""
    # Written so that SQLite keeps to the index of modes, which is in the order wanted.
    query = select(rounds).where(
        rounds.c.mode.in_([ARENA.name]), rounds.c.state + "" == State.SETTLED.value
    )
    found = store.rows(
        latest_first(query, rounds.c.starts_at, rounds.c.round_id, before).limit(PAGE + 1)
    )
    page = found[:PAGE]
    winners = _winners(store, [row.round_id for row in page])
    return ArenaRounds(
        rounds=[
            ArenaRound(
                round_id=row.round_id,
                ends_at=row.ends_at,
                players=row.contestants,
                first=next(iter(winners[row.round_id]), None),
                winners=winners[row.round_id],
            )
            for row in page
        ],
        next=link(before=f"{page[-1].starts_at}-{page[-1].round_id}") if found[PAGE:] else None,
    )


def _winners(store: EventStore, round_ids: list[str]) -> dict[str, list[StandingView]]:
    query = select(*results.c["round_id", "player_id", "score"]).filter_by(rank=1)
    first_places = results.c.round_id.in_(round_ids), results.c.place <= PAGE, results.c.score > 0
    rows = store.rows(query.where(*first_places).order_by(results.c.round_id, results.c.place))
    names = names_of(store.database, {row.player_id for row in rows})
    winners: dict[str, list[StandingView]] = {round_id: [] for round_id in round_ids}
    for round_id, player_id, score in rows:
        winners[round_id].append(StandingView(**names[player_id], rank=1, score=score))
    return winners
