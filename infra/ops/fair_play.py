"""Figures that help a person to tell a program from a good player. They prove nothing alone."""

from collections.abc import Sequence
from threading import Lock
from typing import Any, Literal

from cachetools import LRUCache, cached
from pydantic import BaseModel
from sqlalchemy import ColumnElement, Row, Select, Table, case, literal, select, true

from domain.modes import MODES
from infra.identity.players import banned_among, names_of
from infra.queries.views import ModeName, PlayerView
from infra.store.metrics import SPANS
from infra.store.rounds import grid_solution, per_database, round_start
from infra.store.streams import EventStore
from infra.store.tables import exclusions, results, rounds

Order = Literal["pace", "solution_share", "rare_share", "score"]

_LATEST_ROUNDS = 2_000
_FIRST_PLACES = 20
_BEST_SCORES = 200


class Suspect(PlayerView):
    banned: bool
    disqualified: bool
    round_id: str
    mode: ModeName
    ended_at: int
    score: int
    words: int
    pace: float
    """Accepted words a minute."""
    solution_share: float
    rare_share: float
    """Of the player's own words."""


class Suspects(BaseModel):
    players: list[Suspect]


def suspects(store: EventStore, order: Order, span: str, round_id: str | None = None) -> Suspects:
    """Each player's most striking line, from the best scores of one round or of recent ones."""
    chosen = select(rounds.c.round_id).filter_by(round_id=round_id)
    if not round_id:
        length, bins = SPANS[span]
        since = store.clock.now() - length * bins
        ranked = rounds.c.mode.in_([mode.name for mode in MODES.values() if mode.competitive])
        latest = select(rounds.c.round_id).where(ranked, rounds.c.starts_at >= since)
        chosen = latest.order_by(rounds.c.starts_at.desc()).limit(_LATEST_ROUNDS)
    first_places = true() if round_id else results.c.place <= _FIRST_PLACES
    rows = [
        *_best_lines(store, results, chosen, first_places, disqualified=False),
        *_best_lines(store, exclusions, chosen, exclusions.c.disqualified, disqualified=True),
    ]
    player_ids = {row.player_id for row in rows}
    names, banned = names_of(store.database, player_ids), banned_among(store.database, player_ids)

    lines = [
        Suspect(
            **row._asdict() | names[row.player_id],
            **_figures(store, row.round_id, row.ended_at, row.found),
            banned=row.player_id in banned,
        )
        for row in sorted(rows, key=lambda row: row.round_id)
    ]
    worst: dict[str, Suspect] = {}
    for line in sorted(lines, key=lambda line: (getattr(line, order), line.words), reverse=True):
        worst.setdefault(line.player_id, line)
    return Suspects(players=list(worst.values()))


def _best_lines(
    store: EventStore,
    table: Table,
    chosen: Select[str],
    wanted: ColumnElement[bool],
    disqualified: bool,
) -> Sequence[Row[*tuple[Any, ...]]]:
    ended_at = case(
        (rounds.c.ends_at < rounds.c.closed_at, rounds.c.ends_at), else_=rounds.c.closed_at
    )
    about = rounds.c.mode, ended_at.label("ended_at"), literal(disqualified).label("disqualified")
    query = select(*table.c["round_id", "player_id", "score", "found"], *about)
    query = query.join_from(table, rounds, rounds.c.round_id == table.c.round_id)
    query = query.where(table.c.round_id.in_(chosen.correlate(None)), wanted, table.c.found != "")
    return store.rows(query.order_by(table.c.score.desc()).limit(_BEST_SCORES))


@cached(LRUCache(5 * _BEST_SCORES), key=per_database, lock=Lock())
def _figures(store: EventStore, round_id: str, ended_at: int, found: str) -> dict[str, Any]:
    """Kept, since each costs a grid's whole solution and the page asks every two seconds."""
    start, keys = round_start(store, round_id), found.split()
    assert start is not None
    solution = grid_solution(store, start.grid_id)
    return {
        "words": len(keys),
        "pace": round(len(keys) * 60_000 / max(ended_at - start.at, 1_000), 1),
        "solution_share": round(len(keys) / len(solution), 3),
        "rare_share": round(sum(not solution[key].common for key in keys) / len(keys), 3),
    }
