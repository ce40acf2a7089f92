"""The table `tallies`: each player's results, added up on each board."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from sqlalchemy import delete, func, select, text, update

from domain.events import Event, Settlement
from domain.modes import MODES
from domain.tally import PlayerResult, Tally, add_up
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
_SUBTRACT = text("""
    UPDATE tallies SET
        score = score - :score, rounds = rounds - :rounds,
        wins = wins - :wins, words = words - :words
    WHERE player_id = :player_id AND board = :board
    RETURNING rounds, best, reached_at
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
    if not isinstance(milestones[-1], Settlement):
        return
    _lock(transaction)
    old, new = (player_results(round_id, each) for each in (milestones[:-1], milestones))
    if old:
        # A revision moves everyone's rank, and few people's tallies.
        before, after = ({_as_added_up(each) for each in count} for count in (old, new))
        old, new = list(before - after), list(after - before)
    if rows := _rows(new):
        transaction.connection.execute(_ADD, rows)
    kept = add_up(new)
    for (player_id, board), tally in add_up(old).items():
        _take_back(transaction, player_id, board, tally, kept.get((player_id, board)))


def _as_added_up(result: PlayerResult) -> PlayerResult:
    return result._replace(rank=0, players=0, cancelled=())


def _take_back(
    transaction: Transaction, player_id: str, board: str, gone: Tally, instead: Tally | None
) -> None:
    """Without adding the player's rounds up again, which is too slow for thousands of revisions."""
    connection, own = transaction.connection, {"player_id": player_id, "board": board}
    left = connection.execute(_SUBTRACT, own | gone._asdict()).first()
    if left is None or not left.rounds:
        connection.execute(delete(tallies).filter_by(**own))
        return
    may_lose_best = gone.best == left.best and not (instead and instead.best >= gone.best)
    if may_lose_best or (gone.reached_at == left.reached_at and not instead):
        connection.execute(
            update(tallies).filter_by(**own).values(_peaks(transaction, player_id, board))
        )


def _peaks(reader: EventReader, player_id: str, board: str) -> Row:
    """The two figures of a tally that are no sums."""
    scopes = results.c["mode", "scope"]
    query = select(*scopes, func.max(results.c.score), func.max(results.c.ended_at))
    rows = reader.rows(query.filter_by(player_id=player_id, played=True).group_by(*scopes))
    peaks = [(best, at) for mode, scope, best, at in rows if board in MODES[mode].boards(scope)]
    return {"best": max(best for best, _ in peaks), "reached_at": max(at for _, at in peaks)}


PLAYER_RESULTS = Source(results.c.player_id, "", func.count(), _results_of, _lock)
TALLIES: Projection[list[PlayerResult]] = Projection(
    tallies.c.player_id,
    PLAYER_RESULTS,
    fold=lambda _player_id, counted: _rows(counted),
    follows=ROUND_PREFIX,
    update=_update,
)
