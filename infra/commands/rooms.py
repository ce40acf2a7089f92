"""Opening a room and changing it. All but `open_room` take the code of a room that exists."""

from collections.abc import Callable, Collection

from sqlalchemy import delete, insert, text

from domain.events import (
    Event,
    MemberJoined,
    MemberLeft,
    MemberRemoved,
    RoomOpened,
    RoomRoundStarted,
)
from domain.modes.room import room_rules
from domain.refusals import Refusal
from domain.room import decide
from domain.room.decide import Request, RoomChanges
from domain.round.decide import Join, Remove
from domain.rules import Occasion, RoomOptions
from infra.commands.players import change_player
from infra.commands.rounds import command_round, start_round
from infra.identity.players import revoked_among
from infra.names import ROOM_CODE_LENGTH, ROOM_PREFIX, new_code
from infra.queries.rooms import stays_in
from infra.store.rooms import load_room
from infra.store.streams import Decision, EventStore, Stream, Transaction
from infra.store.tables import aliases

Rule = Callable[[Request], Decision]
"""One of the functions of `domain.room.decide`, with its other arguments given."""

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


def change(store: EventStore, code: str, by: str, rule: Rule) -> Decision:
    with store.transaction() as transaction:
        return _execute(transaction, code, by, rule)


def enter(store: EventStore, code: str, player_id: str, as_screen: bool = False) -> Decision:
    decision = change(store, code, player_id, decide.watch if as_screen else decide.join)
    if not isinstance(decision, Refusal):
        mark_present(store, [(code, player_id)])
    return decision


def rename(store: EventStore, code: str, by: str, player_id: str, nickname: str) -> Decision:
    """The name holds in this room alone, and the player cannot change it back."""

    def give_the_name(request: Request) -> Decision:
        decision, connection = decide.rename(request, player_id), transaction.connection
        if isinstance(decision, Refusal):
            return decision
        if not change_player(connection, player_id, request.at):
            return Refusal.UNKNOWN_MEMBER
        connection.execute(delete(aliases).filter_by(room=code, player_id=player_id))
        connection.execute(
            insert(aliases).values(room=code, player_id=player_id, nickname=nickname)
        )
        return decision

    with store.transaction() as transaction:
        return _execute(transaction, code, by, give_the_name)


def start(store: EventStore, code: str, by: str, usual_duration: int) -> str | Refusal:
    """Gives the new round's id."""

    def start_a_round(request: Request) -> Decision:
        if refusal := decide.start_refusal(request):
            return refusal
        room = request.room
        revoked = revoked_among(transaction, list(room.members))
        players = [member for member in room.members if member not in revoked]
        rules = room_rules(room.options, usual_duration)
        round_ = start_round(transaction, rules, Occasion(room=code), players)
        if isinstance(round_, Refusal):
            return round_
        assert round_.start.ends_at is not None
        return [RoomRoundStarted(round_.start.at, round_.round_id, round_.start.ends_at)]

    with store.transaction() as transaction:
        match _execute(transaction, code, by, start_a_round):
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


def _execute(transaction: Transaction, code: str, by: str, rule: Rule) -> Decision:
    def load(_locked: Stream) -> Request:
        room = load_room(transaction, code)
        assert room is not None
        return Request(room, by, transaction.clock.now(), stays_in(transaction, [code])[code])

    def decide_for_the_round_too(request: Request) -> Decision:
        decision = rule(request)
        if isinstance(decision, Refusal):
            return decision
        # The round under way has the same players as its room, in the same transaction.
        if round_id := request.room.running_round(request.at):
            for command in filter(None, map(_in_the_round, decision)):
                command_round(transaction, round_id, command)
        return decision

    return transaction.execute(ROOM_PREFIX + code, load, decide_for_the_round_too)


def _in_the_round(event: Event) -> Join | Remove | None:
    match event:
        case MemberJoined():
            return Join(event.at, event.player_id, invited=True)
        case MemberLeft() | MemberRemoved():
            return Remove(event.at, event.player_id, forfeits=isinstance(event, MemberRemoved))
    return None
