"""The table `placings`: each tournament's standings, from the results of its rounds so far.

Every settlement and every revision makes them again. So whatever corrects a round also corrects the
standings, the trophies and the season.
"""

from collections.abc import Collection, Sequence

from sqlalchemy import literal, select

from domain.events import Event, RoundStarted, Settlement
from domain.match import Rounds, standings
from infra.names import ROUND_PREFIX, TOURNAMENT_PREFIX
from infra.projections.projection import BATCH_SIZE, Projection, Row, Source
from infra.projections.results import RESULT_COLUMNS, read_result
from infra.store.database import lock_name
from infra.store.streams import EventReader, Transaction
from infra.store.tables import placings, results, streams
from infra.store.tournaments import load_tournament

_MISSED = "-"


def read_scores(stored: str, rounds: int) -> list[int | None]:
    scores = [None if each == _MISSED else int(each) for each in stored.split()]
    return scores + [None] * (rounds - len(scores))


def _load(reader: EventReader, tournament_ids: Collection[str]) -> dict[str, Rounds]:
    found = filter(None, (load_tournament(reader, each) for each in tournament_ids))
    played = select(*RESULT_COLUMNS).filter_by(played=True, bot=False).order_by(results.c.place)
    return {
        tournament.tournament_id: [
            {
                row.player_id: read_result(row)
                for row in reader.rows(played.filter_by(round_id=each))
            }
            for each in tournament.round_ids
        ]
        for tournament in found
    }


def _fold(tournament_id: str, rounds: Rounds) -> list[Row]:
    table = standings(rounds)
    return [
        {
            "tournament_id": tournament_id,
            "place": place,
            "player_id": row.player_id,
            "rank": row.rank,
            "previous_rank": row.previous_rank,
            "total": row.total,
            "scores": _written(row.scores),
            "players": len(table),
        }
        for place, row in enumerate(table, 1)
    ]


def _written(scores: Sequence[int | None]) -> str:
    """Without the rounds after the player's last, so that a round's start changes no row."""
    return " ".join(_MISSED if each is None else str(each) for each in scores).rstrip(f" {_MISSED}")


def _lock(transaction: Transaction, _tournament_ids: Collection[str] = ()) -> None:
    lock_name(transaction.connection, "placings")


def _update(transaction: Transaction, _round_id: str, milestones: Sequence[Event]) -> None:
    start, latest = milestones[0], milestones[-1]
    part = start.occasion.tournament if isinstance(start, RoundStarted) else None
    if part and isinstance(latest, Settlement):
        _lock(transaction)
        key = [part.tournament_id]
        PLACINGS.replace(transaction, key, PLACINGS.rows(_load(transaction, key)))


# A tournament may have thousands of players, so few are compared at a time.
TOURNAMENT_RESULTS = Source(
    streams.c.name, TOURNAMENT_PREFIX, literal(BATCH_SIZE // 5), _load, _lock, locked_together=1
)
PLACINGS: Projection[Rounds] = Projection(
    placings.c.tournament_id, TOURNAMENT_RESULTS, _fold, ROUND_PREFIX, _update
)
