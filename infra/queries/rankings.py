"""Rankings: the players of a board, by total points."""

from collections.abc import Callable, Collection, Sequence
from datetime import date
from functools import partial

from pydantic import BaseModel
from sqlalchemy import ColumnElement, func, select

from domain.days import day_of
from domain.modes.arena import ranking_boards
from domain.refusals import Refusal
from domain.tally import Tally
from infra.identity.players import names_of
from infra.queries.paging import PAGE, Link, next_page
from infra.queries.views import StandingView
from infra.store.conduct import is_ranked
from infra.store.streams import EventStore
from infra.store.tables import tallies

_TALLY = [tallies.c[name] for name in Tally._fields]
_IS_RANKED = is_ranked(tallies.c.player_id)


class Ranked(StandingView):
    rounds: int
    wins: int
    words: int
    best: int


class Ranking(BaseModel):
    players: int
    ranking: list[Ranked]
    next: str | None
    me: Ranked | None


def arena_ranking(
    store: EventStore,
    period: str,
    viewer: str | None,
    after: int,
    link: Link,
    on: date | None = None,
) -> Ranking | Refusal:
    """Of the period that holds the day `on`, which is today by default."""
    board = ranking_boards(on or day_of(store.clock.now())).get(period)
    if board is None:
        return Refusal.UNKNOWN_RANKING
    return ranking(store, board, viewer, after, link, least=1)


def ranking(
    store: EventStore, board: str, viewer: str | None, after: int, link: Link, least: int = 0
) -> Ranking:
    """Of the players with at least `least` points."""
    page = lines = [
        line for line in board_page(store, board, after, PAGE) if line[2].score >= least
    ]
    own = select(*_TALLY).where(
        *_on(board), tallies.c.player_id == viewer, tallies.c.score >= least
    )
    if viewer and (found := store.rows(own)):
        lines = [*page, (rank_of(store, board, found[0].score), viewer, Tally(*found[0]))]
    names = names_of(store.database, [player_id for _, player_id, _ in lines])
    rows = [
        Ranked(rank=rank, **names[player_id], **tally._asdict()) for rank, player_id, tally in lines
    ]
    players = count_players(store, board, tallies.c.score >= least)
    return Ranking(
        players=players,
        ranking=rows[: len(page)],
        next=next_page(link, after, players),
        me=next(iter(rows[len(page) :]), None),
    )


def board_page(
    store: EventStore, board: str, after: int, limit: int
) -> list[tuple[int, str, Tally]]:
    """Rank, player id and tally. Equal scores share a rank, listed by who got there first."""
    order = tallies.c.score.desc(), tallies.c.reached_at, tallies.c.player_id
    query = select(tallies.c.player_id, *_TALLY).where(*_on(board)).order_by(*order)
    rows = store.rows(query.offset(after).limit(limit))
    ranks = page_ranks([row.score for row in rows], after, partial(rank_of, store, board))
    return [(ranks[row.score], row.player_id, Tally(*row[1:])) for row in rows]


def page_ranks(values: Sequence[int], after: int, rank: Callable[[int], int]) -> dict[int, int]:
    """By value. Only a later page's first rank needs a count: its tie may begin before the page."""
    ranks = {values[0]: rank(values[0])} if values and after else {}
    for place, value in enumerate(values, after + 1):
        ranks.setdefault(value, place)
    return ranks


def rank_of(store: EventStore, board: str, score: int) -> int:
    return 1 + count_players(store, board, tallies.c.score > score)


def count_players(store: EventStore, board: str, *conditions: ColumnElement[bool]) -> int:
    """The few who are unranked are taken off afterwards, which spares a look-up for each row."""
    everyone = select(func.count()).where(tallies.c.board == board, *conditions)
    unranked = everyone.where(~_IS_RANKED)
    return int(store.rows(select(everyone.scalar_subquery() - unranked.scalar_subquery()))[0][0])


def players_by_score(store: EventStore, board: str) -> dict[int, int]:
    query = select(tallies.c.score, func.count()).where(*_on(board))
    return dict(store.rows(query.group_by(tallies.c.score)))


def tallies_of(store: EventStore, player_id: str, boards: Collection[str]) -> dict[str, Tally]:
    query = select(tallies.c.board, *_TALLY).where(
        tallies.c.player_id == player_id, tallies.c.board.in_(boards)
    )
    return {board: Tally(*tally) for board, *tally in store.rows(query)}


def scores_of(store: EventStore, board: str, player_ids: Collection[str]) -> dict[str, int]:
    query = select(tallies.c.player_id, tallies.c.score).where(
        *_on(board), tallies.c.player_id.in_(player_ids)
    )
    return dict(store.rows(query))


def _on(board: str) -> tuple[ColumnElement[bool], ...]:
    return tallies.c.board == board, _IS_RANKED
