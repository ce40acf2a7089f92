"""The one projection that spans rounds: each player's results, added up on each board."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from sqlalchemy import Connection, delete, select, text

from domain.boards import boards
from domain.rules import Mode
from infra.store.database import take_turn
from infra.store.tables import results, tallies

Row = dict[str, Any]

_SUMMED = ("score", "rounds", "wins", "words")
_HIGHEST = ("best", "reached_at")
_COLUMNS = ("player_id", "board", *_SUMMED, *_HIGHEST)
_ADD = text(
    f"INSERT INTO tallies ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)}) "
    "ON CONFLICT (player_id, board) DO UPDATE SET "
    + ", ".join(
        [
            *(f"{name} = tallies.{name} + excluded.{name}" for name in _SUMMED),
            *(
                f"{name} = CASE WHEN excluded.{name} > tallies.{name} "
                f"THEN excluded.{name} ELSE tallies.{name} END"
                for name in _HIGHEST
            ),
        ]
    )
)


def add(connection: Connection, new_results: Iterable[Mapping[Any, Any]]) -> None:
    take_turn(connection, "tallies")
    if rows := _add_up(new_results):
        connection.execute(_ADD, rows)


def recount(connection: Connection, player_ids: Collection[str]) -> None:
    """From nothing, for when results have been changed and not just added to."""
    take_turn(connection, "tallies")
    connection.execute(delete(tallies).where(tallies.c.player_id.in_(player_ids)))
    if rows := counted(connection, player_ids):
        connection.execute(_ADD, rows)


def counted(connection: Connection, player_ids: Collection[str]) -> list[Row]:
    query = select(results).where(results.c.player_id.in_(player_ids))
    return _add_up(connection.execute(query).mappings())


def _add_up(lines: Iterable[Mapping[Any, Any]]) -> list[Row]:
    totals: dict[tuple[str, str], Row] = {}
    for line in lines:
        mode, score = Mode(line["mode"]), line["score"]
        # Everyone in the arena is entered in each round, including those who only looked on.
        if mode is Mode.ARENA and not line["found"]:
            continue
        share = {
            "score": score,
            "rounds": 1,
            "wins": int(line["rank"] == 1 and line["players"] > 1 and score > 0),
            "words": len(line["found"].split()),
            "best": score,
            "reached_at": line["ended_at"],
        }
        for board in boards(mode, line["scope"]):
            total = totals.get((line["player_id"], board))
            if total is None:
                totals[line["player_id"], board] = {
                    "player_id": line["player_id"],
                    "board": board,
                    **share,
                }
            else:
                total.update({name: total[name] + share[name] for name in _SUMMED})
                total.update({name: max(total[name], share[name]) for name in _HIGHEST})
    return list(totals.values())
