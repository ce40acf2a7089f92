"""The table `results`: a row for each player of a settled round."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import Column, Table, delete, insert, update

from domain.events import Event, RoundClosed, RoundStarted, Settlement, SettlementRevised
from domain.modes import mode_of
from domain.round.outcome import onlookers, winners
from domain.tally import PlayerResult
from infra.names import ROUND_PREFIX
from infra.projections.projection import ROUND_MILESTONES, Projection, Row
from infra.store.streams import Transaction
from infra.store.tables import results


def player_results(
    round_id: str, milestones: Sequence[Event], withheld: bool = False
) -> list[PlayerResult]:
    """From the round's latest settlement, best first. None until it has one.

    With `withheld`, those that it leaves out instead, each as if its player were added to the rest.
    """
    start = milestones[0]
    settlements = [event for event in milestones if isinstance(event, Settlement)]
    closes = [event.at for event in milestones if isinstance(event, RoundClosed)]
    if not (isinstance(start, RoundStarted) and closes and settlements):
        return []
    count, ended_at = settlements[-1], min(closes[0], start.ends_at or closes[0])
    if withheld and not count.withheld:
        return []
    cancelled, idle = set(count.cancelled), onlookers(start, count)
    players = len(count.results) - len(idle) + withheld
    if withheld and mode_of(start).enters_onlookers:
        idle = {each.player_id for each in count.withheld if not each.keys}
    won, bots = winners(start, count), set(count.bots)
    about = start.rules.mode, mode_of(start).scope(start), ended_at
    return [
        PlayerResult(
            round_id,
            each.player_id,
            *about,
            each.rank,
            players,
            each.score,
            each.keys,
            tuple(key for key in each.keys if key in cancelled) if cancelled else (),
            played=each.player_id not in idle,
            won=each.player_id in won,
            bot=each.player_id in bots,
            spellings=each.spellings,
        )
        for each in (count.withheld if withheld else count.results)
    ]


def result_columns(table: Table) -> list[Column[Any]]:
    """Of `results` or of `withheld`."""
    return [table.c["found" if name == "keys" else name] for name in PlayerResult._fields]


RESULT_COLUMNS = result_columns(results)


def read_result(row: Sequence[Any]) -> PlayerResult:
    """From a row of `RESULT_COLUMNS`."""
    *numbers, found, cancelled, played, won, bot, spellings = row
    return PlayerResult._make(
        (
            *numbers,
            tuple(found.split()),
            tuple(cancelled.split()),
            played,
            won,
            bot,
            tuple(spellings.split()),
        )
    )


def result_row(result: PlayerResult) -> Row:
    row = result._asdict()
    row.update(found=" ".join(row.pop("keys")), cancelled=" ".join(result.cancelled))
    row.update(spellings=" ".join(result.spellings), longest=max(map(len, result.keys), default=0))
    return row


def _fold(round_id: str, milestones: Sequence[Event]) -> list[Row]:
    rows = list(map(result_row, player_results(round_id, milestones)))
    for place, row in enumerate(rows, 1):
        row["place"] = place
    return rows


def _update(transaction: Transaction, round_id: str, milestones: Sequence[Event]) -> None:
    if isinstance(milestones[-1], SettlementRevised):
        before, after = (player_results(round_id, each) for each in (milestones[:-1], milestones))
        _revise(transaction, round_id, before, after)
    else:
        RESULTS.replace(transaction, [round_id], _fold(round_id, milestones))


def _revise(
    transaction: Transaction, round_id: str, before: list[PlayerResult], after: list[PlayerResult]
) -> None:
    """Most rows only move up or down. Writing a crowd's again would hold up others' words."""
    execute, own = transaction.connection.execute, results.c.round_id == round_id
    stored = {result.player_id: (place, result) for place, result in enumerate(before, 1)}

    def shift(row: tuple[int, PlayerResult]) -> tuple[int, int] | None:
        place, new = row
        old_place, old = stored.get(new.player_id, (0, None))
        if old and old._replace(rank=new.rank, players=new.players) == new:
            return place - old_place, new.rank - old.rank
        return None

    changed: list[Row] = []
    for by, run in groupby(enumerate(after, 1), shift):
        rows = list(run)
        if by is None:
            changed += (result_row(result) | {"place": place} for place, result in rows)
            continue
        moved = update(results).where(
            own, results.c.place.between(rows[0][0] - by[0], rows[-1][0] - by[0])
        )
        # Below zero for now, since a place is a key and another row may still have it.
        place, rank = -(results.c.place + by[0]), results.c.rank + by[1]
        execute(moved.values(place=place, rank=rank, players=after[0].players))
    execute(delete(results).where(own, results.c.place > 0))
    execute(update(results).where(own).values(place=-results.c.place))
    if changed:
        execute(insert(results), changed)


RESULTS: Projection[Sequence[Event]] = Projection(
    results.c.round_id, ROUND_MILESTONES, _fold, ROUND_PREFIX, _update
)
