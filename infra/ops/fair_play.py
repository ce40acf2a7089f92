"""Figures that help a person to tell a program from a good player. They prove nothing alone."""

from threading import Lock
from typing import Any, Literal

from cachetools import LRUCache, cached
from pydantic import BaseModel
from sqlalchemy import select

from domain.modes import MODES
from infra.identity.players import banned_among, nicknames
from infra.queries.views import ModeName
from infra.store.metrics import SPANS
from infra.store.rounds import grid_solution, per_database, round_start
from infra.store.streams import EventStore
from infra.store.tables import results, rounds

Order = Literal["pace", "solution_share", "rare_share", "score"]

_LATEST_ROUNDS = 2_000
_FIRST_PLACES = 20
_BEST_SCORES = 200


class Suspect(BaseModel):
    player_id: str
    nickname: str
    banned: bool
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
    if round_id:
        wanted = [results.c.round_id == round_id]
    else:
        length, bins = SPANS[span]
        since = store.clock.now() - length * bins
        ranked = rounds.c.mode.in_([mode.name for mode in MODES.values() if mode.competitive])
        latest = select(rounds.c.round_id).where(ranked, rounds.c.starts_at >= since)
        latest = latest.order_by(rounds.c.starts_at.desc()).limit(_LATEST_ROUNDS)
        wanted = [results.c.round_id.in_(latest), results.c.place <= _FIRST_PLACES]
    query = select(results).where(*wanted, results.c.found != "").order_by(results.c.score.desc())
    rows = store.rows(query.limit(_BEST_SCORES))
    player_ids = {row.player_id for row in rows}
    names, banned = nicknames(store.database, player_ids), banned_among(store.database, player_ids)

    lines = [
        Suspect(
            **row._asdict(),
            **_figures(store, row.round_id, row.ended_at, row.found),
            nickname=names[row.player_id],
            banned=row.player_id in banned,
        )
        for row in sorted(rows, key=lambda row: row.round_id)
    ]
    worst: dict[str, Suspect] = {}
    for line in sorted(lines, key=lambda line: (getattr(line, order), line.words), reverse=True):
        worst.setdefault(line.player_id, line)
    return Suspects(players=list(worst.values()))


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
