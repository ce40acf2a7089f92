"""Opening a room and changing it. All but `open_room` take the code of a room that exists."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sqlalchemy import delete, insert, select, text

from domain.events import (
    CoHostSet,
    Event,
    MemberJoined,
    MemberLeft,
    MemberRemoved,
    RoomEvent,
    RoomOpened,
    RoomPublished,
    RoomRoundStarted,
)
from domain.modes.room import room_rules
from domain.occasions import InRoom
from domain.refusals import Refusal
from domain.room import decide
from domain.room.decide import Request, RoomChanges
from domain.room.state import ANY_BIG_SCREEN, HOSTS_BIG_SCREEN, Room
from domain.round.decide import Join, Remove
from domain.rules import RoomOptions
from domain.solution import Deal
from domain.word_list import WordList
from infra.commands import teams
from infra.commands.nicknames import reset_refusal
from infra.commands.orders import order_grid
from infra.commands.players import change_player
from infra.commands.rounds import move_players, start_round
from infra.identity.aliases import name_as_host, name_in_room
from infra.identity.players import lock_living, revoked_among
from infra.names import ROOM_CODE_LENGTH, ROOM_PREFIX, new_code, new_id
from infra.queries.rooms import stays_in
from infra.store.rooms import load_room, room_with
from infra.store.streams import Decision, EventStore, Stream, Transaction
from infra.store.tables import memberships, room_names

Rule = Callable[[Request], Decision]
"""One of the functions of `domain.room.decide`, with its other arguments given."""

NOBODY = ""
"""Who asks for what the server does of its own accord."""

_SHORT_ABSENCE = 15_000
"""An absence this short, such as a reload, does not end a stay."""
_SEEN = text(
    "INSERT INTO presence (room, player_id, since, seen_at) VALUES (:room, :player, :now, :now) "
    "ON CONFLICT (room, player_id) DO UPDATE SET seen_at = excluded.seen_at, since = "
    f"CASE WHEN excluded.seen_at - presence.seen_at > {_SHORT_ABSENCE} THEN excluded.since "
    "ELSE presence.since END"
)


class NextGrid(NamedTuple):
    """One that was built around a list, or by default one from the stock."""

    deal: Deal | None = None
    hidden: tuple[str, ...] = ()
    """The keys around which it was built."""


def open_room(store: EventStore, creator: str, choices: RoomChanges) -> str:
    """Gives the room's code."""
    opened = RoomOpened(store.clock.now(), creator, RoomOptions(**choices.options))
    room = Room.of([opened])
    assert room is not None
    while True:
        code = new_code(ROOM_CODE_LENGTH, store.chance)
        with store.transaction() as transaction:
            if transaction.create(ROOM_PREFIX + code, opened, *_publication(transaction, room)):
                _follow_options(transaction, code, room, creator, choices)
                return code


def change(store: EventStore, code: str, by: str, rule: Rule) -> Decision:
    with store.transaction() as transaction:
        return execute(transaction, code, by, rule)


def configure(store: EventStore, code: str, by: str, changes: RoomChanges) -> Decision:
    with store.transaction() as transaction:
        return execute(transaction, code, by, partial(decide.configure, changes=changes), changes)


def draw_teams(store: EventStore, code: str, by: str, at_random: bool) -> Decision:
    with store.transaction() as transaction:
        return execute(transaction, code, by, partial(teams.draw, transaction, at_random=at_random))


def assign(store: EventStore, code: str, by: str, player_id: str, team: int) -> Decision:
    with store.transaction() as transaction:
        rule = partial(teams.assign, transaction, player_id=player_id, team=team)
        return execute(transaction, code, by, rule)


def enter(
    store: EventStore,
    code: str,
    player_id: str,
    as_big_screen: bool = False,
    nickname: str | None = None,
) -> Decision:
    """A `nickname` holds in this room alone. A member may enter again to change theirs."""
    if refusal := reset_refusal(store, player_id, nickname):
        return refusal
    with store.transaction() as transaction:
        rule = decide.watch if as_big_screen else decide.join
        decision = execute(transaction, code, player_id, rule, typed=nickname)
        # Under the room's lock, so that a round that starts next finds them there.
        if not isinstance(decision, Refusal) and (room := room_with(transaction, code, decision)):
            _note_present(
                transaction, {(code, who) for who in room.present_as(player_id, as_big_screen)}
            )
    return decision


def enter_round(store: EventStore, code: str, player_ids: Collection[str]) -> None:
    """For a club's members who are connected, and were taken for absent as the round started."""

    def enter_them(request: Request) -> Decision:
        if round_id := request.room.running_round(request.at):
            there = filter(player_ids.__contains__, request.room.players)
            joins = [Join(request.at, who, invited=True) for who in there]
            move_players(transaction, round_id, joins)
        return []

    with store.transaction() as transaction:
        execute(transaction, code, NOBODY, enter_them)


def rename(store: EventStore, code: str, by: str, player_id: str, nickname: str) -> Decision:
    """The name holds in this room alone, and the player cannot change it back."""

    def give_the_name(request: Request) -> Decision:
        decision, connection = decide.rename(request, player_id), transaction.connection
        if isinstance(decision, Refusal):
            return decision
        if not name_as_host(connection, code, player_id, nickname):
            return Refusal.UNKNOWN_MEMBER
        change_player(connection, player_id, request.at)
        return decision

    with store.transaction() as transaction:
        return execute(transaction, code, by, give_the_name)


def start(
    store: EventStore, code: str, by: str, usual_duration: int, words: WordList | None = None
) -> str | Refusal:
    """Gives the new round's id. `words` is a new list, in place of the room's."""
    given = words or WordList()
    if isinstance(grid := _build_grid(store, code, by, given), Refusal):
        return grid

    def start_a_round(request: Request) -> Decision:
        refusal = decide.start_refusal(request)
        return refusal or next_round(transaction, code, request, usual_duration, grid, given)

    with store.transaction() as transaction:
        match execute(transaction, code, by, start_a_round):
            case [*_, RoomRoundStarted(round_id=round_id)]:
                return round_id
            case refusal:
                assert isinstance(refusal, Refusal)
                return refusal


def next_round(
    transaction: Transaction,
    code: str,
    request: Request,
    usual_duration: int,
    grid: NextGrid,
    given: WordList,
) -> decide.Decision:
    """Start it, for a host or for the clock. Gives the events for the room's own stream."""
    room, by, now, stays = request
    there = {by, *room.players_there(stays, now)}
    entered = [who for who in room.players if who in there or not room.is_club]
    revoked = revoked_among(transaction, entered)
    players = [who for who in entered if who not in revoked]
    rules = room_rules(room.options, usual_duration)
    rules = replace(rules, size=grid.deal.grid.size) if grid.deal else rules
    occasion = InRoom(code, room.match_number, grid.hidden)
    round_ = start_round(transaction, rules, occasion, players, grid.deal)
    if isinstance(round_, Refusal):
        return round_
    assert round_.start.ends_at is not None
    started = RoomRoundStarted(round_.start.at, round_.round_id, round_.start.ends_at)
    return [*decide.keep_the_rest(request, given, grid.hidden), started]


def mark_present(store: EventStore, seen: Collection[tuple[str, str]]) -> None:
    """Note that these pairs of a room's code and a player's id are connected.

    Presence is a heartbeat and not a pair of events, because a process that dies says no goodbye.
    """
    if seen:
        with store.transaction() as transaction:
            _note_present(transaction, seen)


def _note_present(transaction: Transaction, seen: Collection[tuple[str, str]]) -> None:
    connection, now = transaction.connection, transaction.clock.now()
    living = {ANY_BIG_SCREEN, HOSTS_BIG_SCREEN, *lock_living(connection, {who for _, who in seen})}
    rows = [{"room": room, "player": who, "now": now} for room, who in sorted(seen)]
    if rows := [row for row in rows if row["player"] in living]:
        connection.execute(_SEEN, rows)


def _build_grid(store: EventStore, code: str, by: str, given: WordList) -> NextGrid | Refusal:
    room = load_room(store, code)
    assert room is not None
    if not (given or room.words_to_hide):
        return NextGrid()
    request = Request(room, by, store.clock.now(), stays_in(store, [code])[code])
    if isinstance(order := decide.next_order(request, given), Refusal):
        return order
    deal = order_grid(store, order, by)
    # A word that is too long for the room's grids must not stop the match.
    if deal is Refusal.NO_ROOM and not given:
        return NextGrid()
    return deal if isinstance(deal, Refusal) else NextGrid(deal, order.hidden_in(deal.grid))


def execute(
    transaction: Transaction,
    code: str,
    by: str,
    rule: Rule,
    changes: RoomChanges | None = None,
    typed: str | None = None,
) -> Decision:
    """Apply a rule under the room's lock, with all that follows from it outside the stream."""

    def load(_locked: Stream) -> Request:
        room = load_room(transaction, code)
        assert room is not None
        return Request(room, by, transaction.clock.now(), stays_in(transaction, [code])[code])

    def decide_and_follow(request: Request) -> Decision:
        decision = rule(request)
        if isinstance(decision, Refusal):
            return decision
        # The round under way has the same players as its room, in the same transaction.
        if round_id := request.room.running_round(request.at):
            moves = list(filter(None, map(_in_the_round, decision)))
            if rule is decide.join and request.room.is_club and by in request.room.players:
                moves.append(Join(request.at, by, invited=True))
            move_players(transaction, round_id, moves)
        if changes:
            room = request.room.after(decision)
            _follow_options(transaction, code, room, by, changes)
            decision = [*decision, *_publication(transaction, room)]
        elif rule is decide.join:
            # Members too, since the filter may know more than when they first came.
            if name_in_room(transaction, code, request.room, [by], typed=typed):
                change_player(transaction.connection, by, request.at)
        elif to_name := [e.player_id for e in decision if isinstance(e, MemberJoined | CoHostSet)]:
            name_in_room(transaction, code, request.room.after(decision), to_name)
        return teams.with_teams_filled(transaction, request, decision)

    return transaction.execute(ROOM_PREFIX + code, load, decide_and_follow)


def _publication(transaction: Transaction, room: Room) -> list[RoomEvent]:
    if room.options.public and room.club_id is None:
        return [RoomPublished(transaction.clock.now(), new_id(transaction.chance))]
    return []


def _follow_options(
    transaction: Transaction, code: str, room: Room, by: str, changes: RoomChanges
) -> None:
    """Store the names that the options call for. They are personal, so no event holds them."""
    connection = transaction.connection
    if changes.options.keys() & {"family", "names"}:
        everyone = select(memberships.c.player_id).filter_by(room=code)
        name_in_room(transaction, code, room, [row.player_id for row in transaction.rows(everyone)])
    if changes.name is not None and lock_living(connection, [by]):
        connection.execute(delete(room_names).filter_by(room=code))
        if changes.name:
            connection.execute(insert(room_names).values((code, by, changes.name)))


def _in_the_round(event: Event) -> Join | Remove | None:
    match event:
        case MemberJoined():
            return Join(event.at, event.player_id, invited=True)
        case MemberLeft() | MemberRemoved():
            return Remove(event.at, event.player_id, forfeits=isinstance(event, MemberRemoved))
    return None
