"""A player's arena rounds as anyone may read them, and two players' head-to-head."""

from pydantic import BaseModel
from sqlalchemy import ColumnElement, FromClause, and_, exists, func, select

from domain.modes.arena import ARENA
from domain.refusals import Refusal
from infra.identity.players import find_player
from infra.queries.paging import PAGE, Cursor, Link, latest_first
from infra.store.streams import EventStore
from infra.store.tables import conduct, results

_CALLERS = results.alias("callers")


class PublicRound(BaseModel):
    round_id: str
    ended_at: int
    rank: int
    players: int
    """How many played."""
    score: int
    words: int
    caller_score: int | None
    """If the caller is someone else who played it too."""


class PublicRounds(BaseModel):
    rounds: list[PublicRound]
    next: str | None


class Versus(BaseModel):
    """The caller's, over the arena rounds that both played."""

    wins: int
    losses: int
    ties: int


def public_rounds(
    store: EventStore, player_id: str, viewer: str | None, before: Cursor | None, link: Link
) -> PublicRounds | Refusal:
    if find_player(store.database, player_id) is None:
        return Refusal.UNKNOWN_PLAYER
    query = (
        select(*results.c["round_id", "ended_at", "rank", "players", "score", "found"])
        .add_columns(_CALLERS.c.score.label("caller_score"))
        .outerjoin_from(results, _CALLERS, _beside(viewer or ""))
        .where(*played_in_public(results, player_id))
        .limit(PAGE + 1)
    )
    found = store.rows(latest_first(query, results.c.ended_at, results.c.round_id, before))
    page = [PublicRound(**row._asdict(), words=len(row.found.split())) for row in found[:PAGE]]
    following = link(before=f"{page[-1].ended_at}-{page[-1].round_id}") if found[PAGE:] else None
    return PublicRounds(rounds=page, next=following)


def versus(store: EventStore, player_id: str, caller: str) -> Versus | Refusal:
    """A declared bot neither wins nor is beaten."""
    if find_player(store.database, player_id) is None:
        return Refusal.UNKNOWN_PLAYER
    lead = _CALLERS.c.score - results.c.score
    [(wins, losses, ties)] = store.rows(
        select(*(func.count().filter(outcome) for outcome in (lead > 0, lead < 0, lead == 0)))
        .join_from(results, _CALLERS, _beside(caller))
        .where(*played_in_public(results, player_id), ~results.c.bot, ~_CALLERS.c.bot)
    )
    return Versus(wins=wins, losses=losses, ties=ties)


def played_in_public(result: FromClause, player_id: str) -> tuple[ColumnElement[bool], ...]:
    """Setting a player aside hides their rounds at once, before workers have counted them again."""
    is_aside = exists().where(conduct.c.player_id == player_id, conduct.c.set_aside)
    in_arena = result.c.mode.in_([ARENA.name])
    return result.c.player_id == player_id, in_arena, result.c.played, ~is_aside


def _beside(caller: str) -> ColumnElement[bool]:
    return and_(
        _CALLERS.c.round_id == results.c.round_id,
        _CALLERS.c.player_id != results.c.player_id,
        *played_in_public(_CALLERS, caller),
    )
