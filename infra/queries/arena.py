"""The arena as anyone may see it, with no socket: who is there, and the rounds gone by."""

from collections.abc import Callable, Collection
from datetime import date, time
from typing import Any

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Select, func, select

from domain.arena import is_paused, running
from domain.days import day_of
from domain.events import ArenaRoundScheduled
from domain.modes.arena import ARENA
from infra.identity.players import names_of
from infra.names import ARENA_STREAM
from infra.queries.paging import PAGE, Cursor, Link, latest_first
from infra.queries.tournaments import TournamentView, tournament_of_the_moment
from infra.queries.views import StandingView
from infra.store.streams import EventReader, EventStore
from infra.store.tables import arena_changes, heartbeats, results, rounds

_COUNT_HOLDS_FOR = 5_000
"""Each web process writes its count every two seconds."""
_SETTLED = select(rounds, arena_changes.c.at).join(
    arena_changes, arena_changes.c.round_id == rounds.c.round_id
)


class ArenaView(BaseModel):
    """It never holds a grid. With no round and none to come, the next visitor starts one."""

    online: int
    """People in the arena, declared bots aside."""
    bots: int
    round_id: str | None
    ends_at: int | None
    next_round_at: int | None
    paused: bool
    tournament: TournamentView | None
    """The one that is running, or else the next."""
    server_time: int


class ArenaRound(BaseModel):
    round_id: str
    day: date
    """The one whose ranking it counts in."""
    ends_at: int
    changed_at: int
    """When it was settled or last revised. Each change has a later time than any before it."""
    players: int
    """How many played."""
    first: StandingView | None
    winners: list[StandingView]
    """All who share the first place, if they scored. A page of them at most."""


class ArenaRounds(BaseModel):
    rounds: list[ArenaRound]
    next: str | None


def head_count(reader: EventReader, now: int) -> tuple[int, int]:
    """How many people are in the arena on all web processes, and how many declared bots."""
    counts = select(func.sum(heartbeats.c.arena_people), func.sum(heartbeats.c.arena_bots))
    [(people, bots)] = reader.rows(counts.where(is_beating(now)))
    return people or 0, bots or 0


def arena_now(store: EventStore, tournament_times: Collection[time]) -> ArenaView:
    latest, now = store.latest(ARENA_STREAM), store.clock.now()
    people, bots = head_count(store, now)
    started = running(latest, now)
    is_break = isinstance(latest, ArenaRoundScheduled) and now < latest.starts_at
    return ArenaView(
        online=people,
        bots=bots,
        round_id=started.round_id if started else None,
        ends_at=started.ends_at if started else None,
        next_round_at=getattr(latest, "starts_at", None) if is_break else None,
        paused=is_paused(latest),
        tournament=tournament_of_the_moment(store, tournament_times),
        server_time=now,
    )


def is_beating(now: int) -> ColumnElement[bool]:
    """In `heartbeats`: the processes whose word on who is in the arena still holds."""
    return (heartbeats.c.seen_at > now - _COUNT_HOLDS_FOR) & ~heartbeats.c.stopped


def past_arena_rounds(store: EventStore, before: Cursor | None, link: Link) -> ArenaRounds:
    """Settled ones, latest first."""
    # Naming the mode lets the database use its index, which is in the order wanted.
    query = _SETTLED.where(rounds.c.mode.in_([ARENA.name]))
    query = latest_first(query, rounds.c.starts_at, rounds.c.round_id, before)
    return _page(store, query, lambda last: link(before=f"{last.starts_at}-{last.round_id}"))


def changed_arena_rounds(store: EventStore, since: int, link: Link) -> ArenaRounds:
    """Those settled or revised at this time or later, in the order of their latest changes."""
    query = _SETTLED.where(arena_changes.c.at >= since).order_by(arena_changes.c.at)
    return _page(store, query, lambda last: link(changed_since=last.at + 1))


def _page(
    store: EventStore, query: Select[*tuple[Any, ...]], link_after: Callable[[Any], str]
) -> ArenaRounds:
    found = store.rows(query.limit(PAGE + 1))
    page = found[:PAGE]
    winners = _winners(store, [row.round_id for row in page])
    return ArenaRounds(
        rounds=[
            ArenaRound(
                round_id=row.round_id,
                day=day_of(row.starts_at),
                ends_at=row.ends_at,
                changed_at=row.at,
                players=row.contestants,
                first=next(iter(winners[row.round_id]), None),
                winners=winners[row.round_id],
            )
            for row in page
        ],
        next=link_after(page[-1]) if found[PAGE:] else None,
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
