"""Long lists come a page at a time, each with the address of the next."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Column, ColumnElement, Select, literal, tuple_

PAGE = 50
CROWD = 200
"""Past this many players, everyone is given the same first page, which is kept for a moment."""
SHARED_FOR = 1_000
BRIEF_PLACES = 13
"""What a crowd is sent: enough for a podium, and to know whether a tie for it goes on."""

Link = Callable[..., str]
"""Gives the address of the list that was asked for, with some of its parameters changed."""
Cursor = tuple[int, str]
"""A place in a list of rounds that runs back in time: a time and a round's id."""


def next_page(link: Link, after: int, total: int) -> str | None:
    return link(after=after + PAGE) if after + PAGE < total else None


def latest_first(
    query: Select[*tuple[Any, ...]],
    time: ColumnElement[int],
    round_id: Column[str],
    before: Cursor | None,
) -> Select[*tuple[Any, ...]]:
    if before:
        cursor = tuple_(literal(before[0], time.type), literal(before[1]))
        query = query.where(tuple_(time, round_id) < cursor)
    return query.order_by(time.desc(), round_id.desc())
