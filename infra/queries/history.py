"""The rounds that a player has played, a page at a time."""

from pydantic import BaseModel
from sqlalchemy import select

from infra.projections.results import RESULT_COLUMNS, read_result
from infra.queries.paging import Cursor, Link, latest_first
from infra.queries.rooms import room_names_of
from infra.queries.views import ModeName
from infra.store.streams import EventStore
from infra.store.tables import results

_HISTORY_PAGE = 20


class PastRound(BaseModel):
    round_id: str
    mode: ModeName
    scope: str | None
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
    query = select(*RESULT_COLUMNS).filter_by(player_id=player_id, played=True).limit(limit)
    rows = store.rows(latest_first(query, results.c.ended_at, results.c.round_id, before))
    played = list(map(read_result, rows))
    names = room_names_of(store, [each.scope for each in played if each.scope])
    return [
        PastRound(**each._asdict(), words=len(each.keys), room_name=names.get(each.scope or ""))
        for each in played
    ]
