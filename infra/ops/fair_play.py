"""Figures that help a person to tell a program from a good player. They prove nothing alone."""

from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import select

from domain.rules import Mode
from infra.bootstrap import Game
from infra.commands.rounds import Rounds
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
    mode: Mode
    ended_at: int
    score: int
    words: int
    pace: float
    """Accepted words a minute."""
    solution_share: float
    rare_share: float
    """Of the player's own words."""


def suspects(game: Game, order: Order, since: int, round_id: str | None = None) -> list[Suspect]:
    """Each player's most striking line, from the best scores of one round or of recent ones."""
    if round_id:
        wanted = [results.c.round_id == round_id]
    else:
        ranked = rounds.c.mode.in_([Mode.ARENA.value, Mode.DAILY.value])
        latest = select(rounds.c.round_id).where(ranked, rounds.c.starts_at >= since)
        latest = latest.order_by(rounds.c.starts_at.desc()).limit(_LATEST_ROUNDS)
        wanted = [results.c.round_id.in_(latest), results.c.place <= _FIRST_PLACES]
    query = select(results).where(*wanted, results.c.found != "").order_by(results.c.score.desc())
    with game.database.read() as connection:
        rows = connection.execute(query.limit(_BEST_SCORES)).all()
    player_ids = {row.player_id for row in rows}
    nicknames, banned = game.players.nicknames(player_ids), game.players.banned(player_ids)

    lines = [
        Suspect(
            **row._asdict(),
            **_figures(game.rounds, row.round_id, row.ended_at, row.found),
            nickname=nicknames[row.player_id],
            banned=row.player_id in banned,
        )
        for row in sorted(rows, key=lambda row: row.round_id)
    ]
    worst: dict[str, Suspect] = {}
    for line in sorted(lines, key=lambda line: (getattr(line, order), line.words), reverse=True):
        worst.setdefault(line.player_id, line)
    return list(worst.values())


@lru_cache(maxsize=5 * _BEST_SCORES)
def _figures(played: Rounds, round_id: str, ended_at: int, found: str) -> dict[str, Any]:
    """Kept, since each costs a grid's whole solution and the page asks every two seconds."""
    start, keys = played.started(round_id), found.split()
    assert start is not None
    solution = played.solution(start.grid_id)
    return {
        "words": len(keys),
        "pace": round(len(keys) * 60_000 / max(ended_at - start.at, 1_000), 1),
        "solution_share": round(len(keys) / len(solution), 3),
        "rare_share": round(sum(not solution[key].common for key in keys) / len(keys), 3),
    }
