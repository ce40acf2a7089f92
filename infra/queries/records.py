"""Records: those that a round set, and those that stand in the arena.

None is stored, so they follow every revision. A result is compared with its player's earlier ones,
latest first, until one is as good. Among n rounds that takes about ln(n) rows.
"""

from collections.abc import Collection
from functools import cache
from typing import Any

from pydantic import BaseModel
from sqlalchemy import (
    ColumnElement,
    Executable,
    FromClause,
    Select,
    bindparam,
    func,
    or_,
    select,
    union_all,
)

from domain.modes.mode import Mode, RoundStatus
from domain.records import RecordKind, RecordsKept
from domain.refusals import Refusal
from infra.identity.players import find_player
from infra.queries.public_rounds import played_in_public
from infra.store.rounds import word_in_round
from infra.store.streams import EventStore
from infra.store.tables import results, withheld


class PersonalBest(BaseModel):
    kind: RecordKind
    value: int
    """Points, words or letters."""
    round_id: str
    """The first round to reach it."""
    word: str | None = None
    """The longest one, unless it is crude."""


class PersonalBests(BaseModel):
    records: list[PersonalBest]


def records_set(
    store: EventStore, round_: RoundStatus, player_ids: Collection[str]
) -> dict[str, tuple[RecordKind, ...]]:
    """By player id, for those who count in a settled round and had scored in one like it before."""
    if round_.mode.records is RecordsKept.NEVER:
        return {}
    rows = store.rows(_comparison(round_.mode), round=round_.round_id, players=list(player_ids))
    return {
        player_id: tuple(kind for kind, met in zip(RecordKind, reached, strict=True) if not met)
        for player_id, *reached in rows
    }


def arena_records(store: EventStore, player_id: str) -> PersonalBests | Refusal:
    if find_player(store.database, player_id) is None:
        return Refusal.UNKNOWN_PLAYER
    own = *played_in_public(results, player_id), results.c.score > 0, ~results.c.bot
    records = []
    for kind, figure in _figures(results).items():
        query = select(figure, *results.c["round_id", "found", "spellings"]).where(*own)
        best = query.order_by(figure.desc(), results.c.ended_at).limit(1)
        for value, round_id, found, spellings in store.rows(best):
            record = PersonalBest(kind=kind, value=value, round_id=round_id)
            if kind is RecordKind.LONGEST:
                word = word_in_round(store, round_id, max(found.split(), key=len))
                record.word = None if word.crude else word.as_typed(spellings.split()).display
            records.append(record)
    return PersonalBests(records=records)


def _figures(result: FromClause) -> dict[RecordKind, ColumnElement[int]]:
    """Of a result with at least one word."""
    found = result.c.found
    return {
        RecordKind.SCORE: result.c.score,
        RecordKind.WORDS: func.length(found) - func.length(func.replace(found, " ", "")) + 1,
        # Written so that the planner keeps to the index that is in the order of time.
        RecordKind.LONGEST: result.c.longest + 0,
    }


def _scored(result: FromClause) -> list[ColumnElement[bool]]:
    """Someone who is set aside keeps their records. A held run is none."""
    return [result.c.score > 0, *([result.c.stands] if "stands" in result.c else [])]


@cache
def _comparison(mode: Mode) -> Executable:
    """For each player asked for: their id and, for each kind, whether they had done as well."""

    def had_reached(
        this: FromClause, kind: RecordKind, figure: ColumnElement[int] | int
    ) -> ColumnElement[bool]:
        alike = ["player_id", "mode", *(["scope"] if mode.records is RecordsKept.BY_SCOPE else [])]
        searches = (
            select(earlier.c.ended_at)
            .where(*(earlier.c[name] == this.c[name] for name in alike), *_scored(earlier))
            .where(earlier.c.ended_at < this.c.ended_at, _figures(earlier)[kind] >= figure)
            .order_by(earlier.c.ended_at.desc())
            .limit(1)
            for earlier in (results.alias(), withheld.alias())
        )
        return or_(*(search.scalar_subquery().is_not(None) for search in searches))

    def among(this: FromClause) -> Select[*tuple[Any, ...]]:
        reached = (had_reached(this, kind, figure) for kind, figure in _figures(this).items())
        is_asked = this.c.player_id.in_(bindparam("players", expanding=True))
        had_scored = had_reached(this, RecordKind.SCORE, 1)
        query = select(this.c.player_id, *reached).where(this.c.round_id == bindparam("round"))
        query = query.where(is_asked, *_scored(this), had_scored)
        return query if mode.counts_bots else query.where(~this.c.bot)

    return union_all(among(results), among(withheld))
