"""The arena in the store. Any number of processes may push it on: its stream's lock arbitrates."""

from domain.arena import is_due, is_paused, pause, schedule
from domain.events import ArenaRoundStarted
from domain.rules import Mode, Occasion, Rules
from infra.commands.rounds import Rounds
from infra.names import ARENA
from infra.runtime.clock import Clock
from infra.settings import Settings
from infra.store.streams import EventStore


class Arena:
    def __init__(self, store: EventStore, clock: Clock, rounds: Rounds, settings: Settings) -> None:
        self._store = store
        self._clock = clock
        self._rounds = rounds
        self._duration = settings.round_duration
        self._break = settings.break_duration

    def advance(self) -> None:
        """Schedule or start the next round if it is time. Call it only for a waiting player."""
        latest, now = self._store.latest(ARENA), self._clock.now()
        if not (schedule(latest, now, self._break) or is_due(latest, now)):
            return
        with self._store.transaction() as transaction:
            stream = transaction.lock(ARENA)
            latest, now = stream.latest(), self._clock.now()
            if scheduled := schedule(latest, now, self._break):
                stream.append(latest := scheduled)
            if not (latest and is_due(latest, now)):
                return
            rules = Rules(Mode.ARENA, size=4, duration=self._duration)
            if new := self._rounds.start(transaction, rules, Occasion(scheduled_at=latest.at)):
                round_id, started = new
                stream.append(ArenaRoundStarted(started.at, round_id, started.at + self._duration))

    def pause(self, paused: bool) -> None:
        with self._store.transaction() as transaction:
            stream = transaction.lock(ARENA)
            stream.append(*pause(stream.latest(), paused, self._clock.now()))

    def is_paused(self) -> bool:
        return is_paused(self._store.latest(ARENA))
