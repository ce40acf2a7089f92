"""The rounds that a player has played, a page at a time."""

from pydantic import BaseModel
from sqlalchemy import Table

from infra.queries.own_results import Query, latest, results_of
from infra.queries.paging import Cursor, Link, latest_first
from infra.queries.rooms import room_names_of
from infra.queries.views import DOCUMENTED, ModeName
from infra.store.streams import EventStore

_HISTORY_PAGE = 20


class PastRound(BaseModel):
    model_config = DOCUMENTED

    round_id: str
    mode: ModeName
    scope: str | None
    """The day, the code or the level."""
    ended_at: int
    rank: int
    players: int
    score: int
    words: int
    room_name: str | None


class History(BaseModel):
    rounds: list[PastRound]
    next: str | None


def history(store: EventStore, player_id: str, before: Cursor | None, link: Link) -> History:
    played = past_rounds(store, player_id, _HISTORY_PAGE + 1, before)
    page, more = played[:_HISTORY_PAGE], played[_HISTORY_PAGE:]
    following = link(before=f"{page[-1].ended_at}-{page[-1].round_id}") if more else None
    return History(rounds=page, next=following)


def past_rounds(
    store: EventStore, player_id: str, limit: int, before: Cursor | None = None
) -> list[PastRound]:
    """Settled ones that the player played, latest first."""

    def page(query: Query, table: Table) -> Query:
        query = query.filter_by(played=True).limit(limit)
        return latest_first(query, table.c.ended_at, table.c.round_id, before)

    played = latest(results_of(store, player_id, page), limit)
    names = room_names_of(store, [each.scope for each in played if each.scope])
    return [
        PastRound(**each._asdict(), words=len(each.keys), room_name=names.get(each.scope or ""))
        for each in played
    ]
