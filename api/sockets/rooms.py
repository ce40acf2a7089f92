"""The messages of rooms."""

from dataclasses import dataclass
from functools import partial

from api.errors import ApiError, granted
from api.limits import Limits
from api.payloads import read_nickname
from api.payloads.word_lists import left_out, read_words
from api.sockets.channels.feed import Feed
from api.sockets.channels.room import RoomChannel
from api.sockets.joins import Joins
from api.sockets.messages import (
    AboutMember,
    Ack,
    Assign,
    Configure,
    Configured,
    DrawTeams,
    InRoom,
    JoinRoom,
    Progress,
    Promote,
    RenameMember,
    Revealed,
    RoomAnswer,
    RoomSnapshot,
    Schedule,
    Snapshot,
    Start,
    Started,
    TrustScreen,
)
from api.transport.socket_server import Connection
from domain.refusals import Refusal
from domain.room import decide
from domain.room.schedule import set_next
from infra.commands import rooms
from infra.commands.grids import retry_while_no_grid
from infra.names import read_code
from infra.store.streams import EventStore
from lexicon.dictionary import Lexicon


@dataclass
class Rooms:
    store: EventStore
    limits: Limits
    feed: Feed
    joins: Joins
    lexicon: Lexicon
    duration: int

    def join(self, connection: Connection, message: JoinRoom) -> RoomSnapshot:
        nickname = None
        if message.nickname is not None:
            self.limits.rename(connection.player_id)
            nickname = read_nickname(message.nickname, self.lexicon)
        return self._enter(connection, message, as_big_screen=False, nickname=nickname)

    def watch(self, connection: Connection, message: InRoom) -> RoomSnapshot:
        return self._enter(connection, message, as_big_screen=True)

    def leave(self, connection: Connection, message: InRoom) -> Ack:
        channel = self._find(connection, message)
        granted(rooms.change(self.store, channel.code, connection.player_id, decide.leave))
        if connection in channel.audience:
            self.feed.leave(connection)
        return Ack()

    def start(self, connection: Connection, message: Start) -> Started:
        channel, by = self._find(connection, message), connection.player_id
        self.limits.ask_for_round(connection.address, by)
        if (words := message.wanted()) or channel.room.words_to_hide:
            self.limits.order_grid(connection.address, by)
        start = partial(rooms.start, self.store, channel.code, by, self.duration, words)
        round_id = granted(retry_while_no_grid(start))
        self.limits.charge_for_round(connection.address, by)
        return Started(round_id=round_id, left_out=left_out(words))

    def configure(self, connection: Connection, message: Configure) -> Configured:
        channel = self._find(connection, message)
        # An empty list takes the room's away.
        words = read_words(message.words or None)
        listed = None if message.words is None else words.spellings
        changes = message.changes()._replace(locked=message.locked, words=listed)
        granted(rooms.configure(self.store, channel.code, connection.player_id, changes))
        channel.catch_up()
        return Configured(room=channel.refresh_lobby(), left_out=left_out(words))

    def new_match(self, connection: Connection, message: InRoom) -> RoomAnswer:
        return self._answer(connection, message, decide.new_match)

    def schedule(self, connection: Connection, message: Schedule) -> RoomAnswer:
        self.limits.schedule_match(by := connection.player_id)
        rule = partial(set_next, starts_at=message.starts_at, weekly=message.weekly)
        answer = self._answer(connection, message, rule)
        if message.starts_at is not None:
            self.limits.charge_for_round(connection.address, by, answer.room.calendar.rounds)
        return answer

    def promote(self, connection: Connection, message: Promote) -> RoomAnswer:
        rule = partial(decide.promote, player_id=message.player_id, host=message.host)
        return self._answer(connection, message, rule)

    def progress(self, connection: Connection, message: InRoom) -> Progress:
        room, now = self._find(connection, message).room, self.store.clock.now()
        if not room.lets_see(connection.player_id):
            raise ApiError(Refusal.NOT_A_MEMBER)
        round_id = room.running_round(now)
        return Progress(
            server_time=now, players=self.feed.rounds.get(round_id).activity() if round_id else []
        )

    def remove(self, connection: Connection, message: AboutMember) -> RoomAnswer:
        return self._answer(connection, message, lambda it: decide.remove(it, message.player_id))

    def readmit(self, connection: Connection, message: AboutMember) -> RoomAnswer:
        return self._answer(connection, message, lambda it: decide.readmit(it, message.player_id))

    def revealed(self, connection: Connection, message: Revealed) -> RoomAnswer:
        rule = partial(decide.mark_revealed, round_id=message.round_id)
        return self._answer(connection, message, rule)

    def trust_screen(self, connection: Connection, message: TrustScreen) -> RoomAnswer:
        rule = partial(decide.trust_screen, player_id=message.player_id, trusted=message.trusted)
        return self._answer(connection, message, rule)

    def rename(self, connection: Connection, message: RenameMember) -> RoomAnswer:
        channel, by = self._find(connection, message), connection.player_id
        nickname = read_nickname(message.nickname, self.lexicon)
        granted(rooms.rename(self.store, channel.code, by, message.player_id, nickname))
        return RoomAnswer(room=channel.refresh_lobby())

    def assign(self, connection: Connection, message: Assign) -> RoomAnswer:
        channel, by = self._find(connection, message), connection.player_id
        granted(rooms.assign(self.store, channel.code, by, message.player_id, message.team))
        channel.catch_up()
        return RoomAnswer(room=channel.refresh_lobby())

    def draw_teams(self, connection: Connection, message: DrawTeams) -> RoomAnswer:
        channel, by = self._find(connection, message), connection.player_id
        granted(rooms.draw_teams(self.store, channel.code, by, message.at_random))
        channel.catch_up()
        return RoomAnswer(room=channel.refresh_lobby())

    def _answer(self, connection: Connection, message: InRoom, rule: rooms.Rule) -> RoomAnswer:
        channel = self._find(connection, message)
        granted(rooms.change(self.store, channel.code, connection.player_id, rule))
        channel.catch_up()
        return RoomAnswer(room=channel.refresh_lobby())

    def _enter(
        self,
        connection: Connection,
        message: InRoom,
        as_big_screen: bool,
        nickname: str | None = None,
    ) -> RoomSnapshot:
        channel = self._find(connection, message)
        granted(
            rooms.enter(self.store, channel.code, connection.player_id, as_big_screen, nickname)
        )
        channel.catch_up()
        if not channel.room.lets_see(connection.player_id):
            raise ApiError(Refusal.REMOVED)
        self.feed.leave(connection)
        connection.big_screen = as_big_screen
        channel.add(connection)
        lobby, now = channel.lobby_for(connection.player_id), self.store.clock.now()
        snapshot = Snapshot(server_time=now)
        if round_id := channel.room.running_round(now):
            follow = self.joins.follow if as_big_screen else self.joins.if_running
            snapshot = follow(connection, round_id)
        elif lobby.round_ids:
            # Its close and its settlement may be still to come.
            self.feed.rounds.get(lobby.round_ids[-1]).add(connection)
        return RoomSnapshot(**dict(snapshot), room=lobby)

    def _find(self, connection: Connection, message: InRoom) -> RoomChannel:
        code = read_code(message.code) or ""
        known = self.feed.rooms.open.get(code)
        # Someone else's guessing, from the same address, must not shut a member out.
        if known and known.room.lets_see(connection.player_id):
            return self.feed.rooms.get(code)
        with self.limits.guess(Refusal.UNKNOWN_ROOM, connection.address, connection.player_id):
            return self.feed.rooms.get(code)
