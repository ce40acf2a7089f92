"""The table `rounds`: each round's state and times."""

from collections.abc import Sequence

from domain.events import (
    Event,
    PlayerDisqualified,
    PlayerReinstated,
    PlayerRemoved,
    RoundClosed,
    RoundSettled,
    RoundStarted,
    RunHeld,
    Settlement,
    SettlementRevised,
    unhandled,
)
from domain.round.outcome import is_rated, onlookers
from domain.round.state import State
from infra.names import ROUND_PREFIX, sort_key_of
from infra.projections.projection import ROUND_MILESTONES, Projection, Row
from infra.store.tables import rounds


def _fold(round_id: str, milestones: Sequence[Event]) -> list[Row]:
    row: Row = dict.fromkeys(rounds.c.keys()) | {"round_id": round_id, "interrupted": False}
    start = milestones[0]
    assert isinstance(start, RoundStarted)
    for event in milestones:
        match event:
            case RoundStarted():
                row.update(state=State.RUNNING.value, mode=event.rules.mode)
                row.update(starts_at=event.at, ends_at=event.ends_at, day=event.occasion.day)
            case RoundClosed():
                row.update(state=State.CLOSED.value, closed_at=event.at)
                row.update(interrupted=event.interrupted)
            case RoundSettled():
                sort_key = sort_key_of(round_id, start.at) if is_rated(milestones) else None
                row.update(state=State.SETTLED.value, settled_at=event.at, sort_key=sort_key)
                row.update(_head_count(start, event))
            case SettlementRevised():
                row.update(_head_count(start, event))
            case PlayerRemoved() | RunHeld() | PlayerDisqualified() | PlayerReinstated():
                pass  # The settlement or the revision that follows says how many players count.
            case _:
                raise unhandled(event)
    return [row]


def _head_count(start: RoundStarted, count: Settlement) -> Row:
    players = len(count.results)
    return {"players": players, "contestants": players - len(onlookers(start, count))}


ROUNDS = Projection(rounds.c.round_id, ROUND_MILESTONES, _fold, follows=ROUND_PREFIX)
