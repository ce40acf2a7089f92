"""The table `tallies`: each player's results, added up on each board."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from sqlalchemy import func, select, text

from domain.events import (
    Event,
    PlayerDisqualified,
    PlayerReinstated,
    RoundSettled,
    RoundStarted,
    Settlement,
    SettlementRevised,
)
from domain.round.outcome import onlookers, winners
from domain.tally import PlayerResult, add_up
from infra.names import ROUND_PREFIX
from infra.projections.projection import Projection, Row, Source
from infra.projections.results import RESULT_COLUMNS, player_results, read_result
from infra.store.database import lock_name
from infra.store.streams import EventReader, Transaction
from infra.store.tables import results, tallies

# `Tally.plus`, in SQL: a settlement adds to thousands of rows without reading them.
_ADD = text("""
    INSERT INTO tallies (player_id, board, score, best, rounds, wins, words, reached_at)
    VALUES (:player_id, :board, :score, :best, :rounds, :wins, :words, :reached_at)
    ON CONFLICT (player_id, board) DO UPDATE SET
        score = tallies.score + excluded.score,
        rounds = tallies.rounds + excluded.rounds,
        wins = tallies.wins + excluded.wins,
        words = tallies.words + excluded.words,
        best = CASE WHEN excluded.best > tallies.best THEN excluded.best ELSE tallies.best END,
        reached_at = CASE WHEN excluded.reached_at > tallies.reached_at
            THEN excluded.reached_at ELSE tallies.reached_at END
""")


def _results_of(reader: EventReader, player_ids: Collection[str]) -> dict[str, list[PlayerResult]]:
    found = defaultdict(list)
    query = select(*RESULT_COLUMNS).where(results.c.player_id.in_(player_ids))
    for result in map(read_result, reader.rows(query)):
        found[result.player_id].append(result)
    return found


def _lock(transaction: Transaction, _player_ids: Collection[str] = ()) -> None:
    lock_name(transaction.connection, "tallies")


def _rows(counted: Sequence[PlayerResult]) -> list[Row]:
    return [
        {"player_id": player_id, "board": board, **tally._asdict()}
        for (player_id, board), tally in add_up(counted).items()
    ]


def _update(transaction: Transaction, round_id: str, milestones: Sequence[Event]) -> None:
    match milestones[-2:]:
        case [_, RoundSettled()]:
            _lock(transaction)
            if rows := _rows(player_results(round_id, milestones)):
                transaction.connection.execute(_ADD, rows)
        case [PlayerDisqualified() | PlayerReinstated() as ruling, SettlementRevised()]:
            _lock(transaction)
            touched = {ruling.player_id, *_touched_by_revision(milestones)}
            TALLIES.replace(transaction, touched, TALLIES.rows(_results_of(transaction, touched)))


def _touched_by_revision(milestones: Sequence[Event]) -> set[str]:
    """The players whose score changed, and those who win or won."""
    start, (*_, before, after) = milestones[0], (e for e in milestones if isinstance(e, Settlement))
    assert isinstance(start, RoundStarted)
    scores = [{(each.player_id, each.score) for each in count.results} for count in (before, after)]
    changed = {player_id for player_id, _ in scores[0] ^ scores[1]}
    # Release 0.1 did not record who sent nothing, so its count may differ on that too.
    changed |= onlookers(start, before) ^ onlookers(start, after)
    return changed | winners(start, before) | winners(start, after)


PLAYER_RESULTS = Source(results.c.player_id, "", func.count(), _results_of, _lock)
TALLIES: Projection[list[PlayerResult]] = Projection(
    tallies.c.player_id,
    PLAYER_RESULTS,
    fold=lambda _player_id, counted: _rows(counted),
    follows=ROUND_PREFIX,
    update=_update,
)
