"""Rooms in the store."""

from collections.abc import Callable

from sqlalchemy import delete, insert

from domain.events import MemberJoined, MemberRemoved, RoomOpened, RoomRoundStarted
from domain.refusals import Refusal
from domain.room import Decision, Room, rename, start_refusal
from domain.round.decide import Join, Remove
from domain.rules import Occasion, RoomOptions
from infra.commands.rounds import Rounds
from infra.identity.presence import Presence
from infra.names import ROOM, new_code
from infra.runtime.clock import Clock
from infra.settings import Settings
from infra.store.streams import EventStore, Stream, Transaction
from infra.store.tables import aliases

CODE_LENGTH = 6


class Rooms:
    """Every method but `open` and `load` takes the code of a room that exists."""

    def __init__(
        self,
        store: EventStore,
        clock: Clock,
        rounds: Rounds,
        presence: Presence,
        settings: Settings,
    ) -> None:
        self._store = store
        self._clock = clock
        self._rounds = rounds
        self._presence = presence
        self._duration = settings.round_duration

    def open(self, creator: str, options: RoomOptions) -> str:
        while True:
            code = new_code(CODE_LENGTH)
            with self._store.transaction() as transaction:
                stream = transaction.lock(ROOM + code)
                if stream.version == 0:
                    stream.append(RoomOpened(self._clock.now(), creator, options))
                    return code

    def load(self, code: str) -> Room | None:
        return Room.of(self._store.scan(ROOM + code))

    def change(self, code: str, decide: Callable[[Room, int], Decision]) -> Refusal | None:
        with self._store.transaction() as transaction:
            return self._change(transaction, code, decide)

    def rename(self, code: str, player_id: str, nickname: str) -> Refusal | None:
        """The name holds in this room alone, and the player cannot change it back."""
        with self._store.transaction() as transaction:
            refusal = self._change(transaction, code, lambda room, at: rename(room, player_id, at))
            if not refusal:
                earlier = delete(aliases).filter_by(room=code, player_id=player_id)
                transaction.connection.execute(earlier)
                alias = {"room": code, "player_id": player_id, "nickname": nickname}
                transaction.connection.execute(insert(aliases), alias)
            return refusal

    def start(self, code: str, by: str) -> str | Refusal:
        """The new round's id."""
        stays = self._presence.stays(code)
        with self._store.transaction() as transaction:
            stream, room = _locked(transaction, code)
            if refusal := start_refusal(room, by, stays, self._clock.now()):
                return refusal
            rules = room.options.rules(self._duration)
            new = self._rounds.start(transaction, rules, Occasion(room=code), room.members)
            if new is None:
                return Refusal.NO_GRID
            round_id, started = new
            assert started.ends_at is not None
            stream.append(RoomRoundStarted(started.at, round_id, started.ends_at))
            return round_id

    def _change(
        self, transaction: Transaction, code: str, decide: Callable[[Room, int], Decision]
    ) -> Refusal | None:
        stream, room = _locked(transaction, code)
        now = self._clock.now()
        decision = decide(room, now)
        if isinstance(decision, Refusal):
            return decision
        stream.append(*decision)
        # The round under way has the same players as its room, in the same transaction.
        match room.running_round(now), decision:
            case str(round_id), [MemberJoined(player_id=player_id)]:
                self._rounds.apply(transaction, round_id, Join(now, player_id, invited=True))
            case str(round_id), [MemberRemoved(player_id=player_id)]:
                self._rounds.apply(transaction, round_id, Remove(now, player_id))
        return None


def _locked(transaction: Transaction, code: str) -> tuple[Stream, Room]:
    stream = transaction.lock(ROOM + code)
    room = Room.of(stream.read())
    assert room is not None
    return stream, room
