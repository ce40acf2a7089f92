"""A player's results as they see them, which being set aside does not take away."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Select, Table, select

from domain.tally import PlayerResult
from infra.projections.results import read_result, result_columns
from infra.runtime.turns import in_turns
from infra.store.streams import EventStore
from infra.store.tables import results, withheld

Query = Select[*tuple[Any, ...]]
Narrow = Callable[[Query, Table], Query]
"""Adds conditions, an order or a limit to a query on this table."""


def results_of(store: EventStore, player_id: str, narrow: Narrow) -> list[PlayerResult]:
    """The public ones and then the others, each narrowed on their own."""
    query = select(*result_columns(results)).filter_by(player_id=player_id)
    public = map(read_result, store.rows(narrow(query, results)))
    return [*public, *results_aside(store, player_id, narrow)]


def results_aside(
    store: EventStore, player_id: str, narrow: Narrow = lambda query, _table: query
) -> list[PlayerResult]:
    query = select(*result_columns(withheld)).filter_by(player_id=player_id, stands=True)
    return list(map(read_result, in_turns(store.rows(narrow(query, withheld)))))


def latest(found: list[PlayerResult], limit: int) -> list[PlayerResult]:
    return sorted(found, key=lambda each: (each.ended_at, each.round_id), reverse=True)[:limit]
