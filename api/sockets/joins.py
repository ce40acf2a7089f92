"""Coming into the arena or a round, and being shown where things stand."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from api.errors import granted
from api.sockets.channels.feed import Feed
from api.sockets.messages import Ack, ArenaSnapshot, Empty, InRound, Snapshot, Watch
from api.sockets.words import hint_of
from api.transport.socket_server import Connection
from domain.arena import is_paused, running
from domain.events import ArenaRoundScheduled
from domain.modes import mode_of
from domain.refusals import Refusal
from domain.round.decide import Join
from domain.round.state import Round
from infra.commands.batcher import Batcher
from infra.commands.service import ServiceLog
from infra.identity.secrets import Secrets
from infra.queries.access import Visit, to_results
from infra.queries.views import OwnWord
from infra.store.streams import EventStore


@dataclass
class Joins:
    store: EventStore
    secrets: Secrets
    batcher: Batcher
    feed: Feed
    service: ServiceLog

    def arena(self, connection: Connection, _: Empty) -> ArenaSnapshot:
        self.feed.leave(connection)
        self.feed.arena.add(connection)
        if not (connection.bot or self.service.attended):
            # At once: if this process freezes now, the others must know that someone waits on it.
            self.service.note(attended=True)
        snapshot = self._in_the_arena(connection)
        snapshot.next_tournament = self.feed.arena.next_tournament
        return snapshot

    def round(self, connection: Connection, message: InRound) -> Snapshot:
        own = granted(self._take_part(connection, message.round_id))
        self.feed.leave(connection)
        return self.follow(connection, message.round_id, own)

    def watch(self, connection: Connection, message: Watch) -> Ack:
        has_link = self.secrets.opens(message.round_id, message.key)
        granted(to_results(self.store, Visit(message.round_id, connection.player_id, has_link)))
        self.feed.follow_results(connection, message.round_id)
        return Ack()

    def if_running(self, connection: Connection, round_id: str) -> Snapshot:
        """A round that closes as the player arrives is no error: they are between rounds."""
        own = self._take_part(connection, round_id)
        if own is Refusal.ROUND_OVER:
            return Snapshot(server_time=self.store.clock.now())
        # A room's host may be there without playing.
        return self.follow(
            connection, round_id, None if own is Refusal.NOT_A_PLAYER else granted(own)
        )

    def follow(
        self, connection: Connection, round_id: str, own: Snapshot | None = None
    ) -> Snapshot:
        channel = self.feed.rounds.get(round_id)
        channel.refresh_leaderboard()
        # No waiting from here on: whatever the channel tells next comes after this snapshot.
        channel.add(connection)
        now = self.store.clock.now()
        shared = {"round": channel.view(), "leaderboard": channel.leaderboard, "server_time": now}
        return (own or Snapshot(server_time=now)).model_copy(update=shared)

    def _in_the_arena(self, connection: Connection) -> ArenaSnapshot:
        latest, now = self.feed.arena.latest, self.store.clock.now()
        if started := running(latest, now):
            snapshot = self.if_running(connection, started.round_id)
            return ArenaSnapshot(**dict(snapshot), paused=is_paused(self.feed.arena.latest))
        if isinstance(latest, ArenaRoundScheduled) and now < latest.starts_at:
            return ArenaSnapshot(
                server_time=now, next_round_at=latest.starts_at, last_round_id=latest.after_round_id
            )
        return ArenaSnapshot(server_time=now, paused=is_paused(latest))

    def _take_part(self, connection: Connection, round_id: str) -> Snapshot | Refusal:
        join = Join(self.store.clock.now(), connection.player_id)
        return self.batcher.call(round_id, join, partial(_own_part, join))


def _own_part(join: Join, round_: Round) -> Snapshot:
    sheet = round_.sheets[join.player_id]
    found = (round_.solution[key].as_typed(sheet.spellings) for key in sheet.found)
    words = [OwnWord.of(word, round_.start.scale) for word in found]
    snapshot = Snapshot(server_time=join.at, playing=True, words=words, score=sheet.score)
    snapshot.asked_found = [key for key in round_.start.occasion.words if key in sheet.found]
    if mode_of(round_.start).gives_hints:
        lengths = Counter(len(key) for key, word in round_.solution.items() if not word.slur)
        snapshot.lengths = sorted(lengths.items())
        snapshot.hint = hint_of(join.player_id, round_)
    return snapshot
