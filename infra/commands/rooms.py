"""Opening a room and changing it. All but `open_room` take the code of a room that exists."""

from collections.abc import Callable, Collection

from sqlalchemy import delete, insert, text

from domain import room as rules
from domain.events import MemberJoined, MemberRemoved, RoomOpened, RoomRoundStarted
from domain.modes.room import room_rules
from domain.refusals import Refusal
from domain.room import Room, RoomChanges
from domain.round.decide import Join, Remove
from domain.rules import Occasion, RoomOptions
from infra.commands.rounds import command_round, start_round
from infra.names import ROOM_CODE_LENGTH, ROOM_PREFIX, new_code
from infra.queries.rooms import stays_in
from infra.store.streams import Decision, EventStore, Stream, Transaction
from infra.store.tables import aliases

_SHORT_ABSENCE = 15_000
"""An absence this short, such as a reload, does not end a stay."""
_SEEN = text(
    "INSERT INTO presence (room, player_id, since, seen_at) VALUES (:room, :player, :now, :now) "
    "ON CONFLICT (room, player_id) DO UPDATE SET seen_at = excluded.seen_at, since = "
    f"CASE WHEN excluded.seen_at - presence.seen_at > {_SHORT_ABSENCE} THEN excluded.since "
    "ELSE presence.since END"
)


def open_room(store: EventStore, creator: str, choices: RoomChanges) -> str:
    """Gives the room's code."""
    opened = RoomOpened(store.clock.now(), creator, choices.applied_to(RoomOptions()))
    while True:
        code = new_code(ROOM_CODE_LENGTH)
        with store.transaction() as transaction:
            if transaction.create(ROOM_PREFIX + code, opened):
                return code


def enter(store: EventStore, code: str, player_id: str, as_screen: bool = False) -> Decision:
    rule = rules.watch if as_screen else rules.join
    decision = _change(store, code, lambda room, at: rule(room, player_id, at))
    if not isinstance(decision, Refusal):
        mark_present(store, [(code, player_id)])
    return decision


def configure(store: EventStore, code: str, by: str, changes: RoomChanges) -> Decision:
    return _change(store, code, lambda room, at: rules.configure(room, by, changes, at))


def remove(store: EventStore, code: str, by: str, player_id: str) -> Decision:
    return _change(store, code, lambda room, at: rules.remove(room, by, player_id, at))


def readmit(store: EventStore, code: str, by: str, player_id: str) -> Decision:
    return _change(store, code, lambda room, at: rules.readmit(room, by, player_id, at))


def rename(store: EventStore, code: str, by: str, player_id: str, nickname: str) -> Decision:
    """The name holds in this room alone, and the player cannot change it back."""
    with store.transaction() as transaction:
        decision = _execute(
            transaction, code, lambda room, at: rules.rename(room, by, player_id, at)
        )
        if not isinstance(decision, Refusal):
            alias = {"room": code, "player_id": player_id}
            transaction.connection.execute(delete(aliases).filter_by(**alias))
            transaction.connection.execute(insert(aliases).values(**alias, nickname=nickname))
        return decision


def start(store: EventStore, code: str, by: str, usual_duration: int) -> str | Refusal:
    """Gives the new round's id."""

    def decide(room: Room, at: int) -> Decision:
        if refusal := rules.start_refusal(room, by, stays_in(transaction, code), at):
            return refusal
        chosen = room_rules(room.options, usual_duration)
        round_ = start_round(transaction, chosen, Occasion(room=code), room.members)
        if isinstance(round_, Refusal):
            return round_
        assert round_.start.ends_at is not None
        return [RoomRoundStarted(round_.start.at, round_.round_id, round_.start.ends_at)]

    with store.transaction() as transaction:
        match _execute(transaction, code, decide):
            case [RoomRoundStarted(round_id=round_id)]:
                return round_id
            case refusal:
                assert isinstance(refusal, Refusal)
                return refusal


def mark_present(store: EventStore, seen: Collection[tuple[str, str]]) -> None:
    """Note that these pairs of a room's code and a player's id are connected.

    Presence is a heartbeat and not a pair of events, because a process that dies says no goodbye.
    """
    now = store.clock.now()
    if rows := [{"room": room, "player": player, "now": now} for room, player in sorted(seen)]:
        with store.database.write() as connection:
            connection.execute(_SEEN, rows)


def _change(store: EventStore, code: str, decide: Callable[[Room, int], Decision]) -> Decision:
    with store.transaction() as transaction:
        return _execute(transaction, code, decide)


def _execute(
    transaction: Transaction, code: str, decide: Callable[[Room, int], Decision]
) -> Decision:
    def decide_for_the_round_too(room: Room) -> Decision:
        now = transaction.clock.now()
        decision = decide(room, now)
        # The round under way has the same players as its room, in the same transaction.
        match room.running_round(now), decision:
            case str(round_id), [MemberJoined(player_id=player_id)]:
                command_round(transaction, round_id, Join(now, player_id, invited=True))
            case str(round_id), [MemberRemoved(player_id=player_id)]:
                command_round(transaction, round_id, Remove(now, player_id))
        return decision

    return transaction.execute(ROOM_PREFIX + code, _load, decide_for_the_round_too)


def _load(stream: Stream) -> Room:
    room = Room.of(stream.read())
    assert room is not None
    return room
