"""Commands to rounds, committed in groups and answered only once they are on disk."""

import logging
import queue
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from cachetools import TTLCache, cached

from domain.events import Event, WordAccepted, WordRejected
from domain.refusals import Refusal
from domain.round.decide import Command, decide
from domain.round.state import Round
from infra.errors import CommandFailedError, StoreBusyError, StoreUnavailableError
from infra.identity.players import just_revoked
from infra.names import ROUND_PREFIX
from infra.queries.rounds import round_status, took_part
from infra.runtime.logs import about
from infra.store.rounds import catch_up, load_round
from infra.store.streams import EventStore

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_WAITING = 10_000
MAX_BATCH = 1_000
STALLED_AFTER_SECONDS = 3
PACE_SECONDS = 0.01
"""The least time between two commits. A commit costs as much as dozens of words."""
_KEPT_SECONDS = 30
"""How long a round stays in memory after its last command."""
_EVENTS_KEPT = 600_000


@dataclass(slots=True)
class _Job(Generic[T]):
    round_id: str
    command: Command
    view: Callable[[Round], T]
    deliver: Callable[[T | Refusal | Exception], None]
    outcome: T | Refusal | Exception | None = None


class Batcher:
    def __init__(self, store: EventStore) -> None:
        self.words_stored = 0
        self._store = store
        self._rounds: TTLCache[str, Round] = TTLCache(_EVENTS_KEPT, _KEPT_SECONDS, getsizeof=_size)
        # With a condition, a round is loaded once however many players ask for it at once.
        self._round = cached(self._rounds, key=str, condition=threading.Condition())(self._load)
        self._waiting: queue.Queue[_Job[Any]] = queue.Queue()
        self._draining = False
        self._commit_began: float | None = None

    def put(
        self,
        round_id: str,
        command: Command,
        view: Callable[[Round], T],
        deliver: Callable[[T | Refusal | Exception], None],
    ) -> None:
        """`view` sees the round just after the command. `deliver` gets that after the commit."""
        try:
            # Loaded in the caller's thread, so that a long round never holds up the others' words.
            if round_id not in self._rounds:
                if refusal := _refusal_without_loading(self._store, round_id, command):
                    return deliver(refusal)
                self._round(round_id)
        except _UnknownRoundError:
            return deliver(Refusal.UNKNOWN_ROUND)
        if overload := self.overload():
            return deliver(overload)
        return self._waiting.put(_Job(round_id, command, view, deliver))

    def post(self, round_id: str, command: Command) -> None:
        """For a command whose outcome nobody waits for."""
        self.put(round_id, command, lambda _round: None, lambda _outcome: None)

    def call(self, round_id: str, command: Command, view: Callable[[Round], T]) -> T | Refusal:
        future: Future[T | Refusal | Exception] = Future()
        self.put(round_id, command, view, future.set_result)
        if isinstance(outcome := future.result(), Exception):
            raise outcome
        return outcome

    def overload(self) -> StoreUnavailableError | None:
        """Why no command can be taken now, if that is so."""
        if self._draining:
            return StoreUnavailableError("the process is stopping")
        began = self._commit_began
        stalled = began is not None and time.monotonic() - began > STALLED_AFTER_SECONDS
        if stalled or self._waiting.qsize() >= MAX_WAITING:
            return StoreBusyError("too many commands are waiting")
        return None

    def commit_next(self) -> None:
        """Wait for a command, then commit it with all that have gathered, and answer them."""
        jobs = [self._waiting.get()]
        self._commit_began = began = time.monotonic()
        while len(jobs) < MAX_BATCH and not self._waiting.empty():
            jobs.append(self._waiting.get_nowait())
        self._commit_or_split(jobs)
        self._commit_began = None
        for job in jobs:
            self._waiting.task_done()
            job.deliver(job.outcome)
        time.sleep(max(0, began + PACE_SECONDS - time.monotonic()))

    def drain(self) -> None:
        """Take no more commands, and wait for those in hand."""
        self._draining = True
        self._waiting.join()

    def forget_idle(self) -> None:
        self._rounds.expire()

    def _load(self, round_id: str) -> Round:
        round_ = load_round(self._store, round_id)
        if round_ is None:
            raise _UnknownRoundError
        return round_

    def _commit_or_split(self, jobs: list[_Job[Any]]) -> None:
        try:
            self._commit(jobs)
        except Exception as error:
            for job in jobs:
                # What is in memory may now be ahead of the store.
                self._rounds.pop(job.round_id, None)
            if isinstance(error, StoreUnavailableError):
                for job in jobs:
                    job.outcome = error
            elif len(jobs) > 1:
                # One of them is at fault. Halving finds it, and the others go through.
                self._commit_or_split(jobs[: len(jobs) // 2])
                self._commit_or_split(jobs[len(jobs) // 2 :])
            else:
                log.exception("unexpected error", extra=about(jobs[0].round_id))
                jobs[0].outcome = CommandFailedError()

    def _commit(self, jobs: list[_Job[Any]]) -> None:
        by_round = defaultdict(list)
        for job in jobs:
            by_round[job.round_id].append(job)
        # Every process locks in the same order, so none can wait for another in a circle.
        rounds = {round_id: self._round(round_id) for round_id in sorted(by_round)}
        new: list[object] = []
        with self._store.transaction() as transaction:
            revoked = just_revoked(transaction, self._store.clock.now())
            for round_id, round_ in rounds.items():
                load, decide_all = (
                    partial(catch_up, round_),
                    partial(_decide, by_round[round_id], revoked),
                )
                new += transaction.execute(ROUND_PREFIX + round_id, load, decide_all)
        self._rounds.update(rounds)  # Each is kept for another while.
        self.words_stored += sum(isinstance(event, WordAccepted | WordRejected) for event in new)


class _UnknownRoundError(Exception):
    """Raised and not returned, so that the cache does not remember it."""


def _size(round_: Round) -> int:
    """No round counts for more than a third, so that the largest leaves room for the others."""
    return min(round_.version, _EVENTS_KEPT // 3)


def _refusal_without_loading(store: EventStore, round_id: str, command: Command) -> Refusal | None:
    """Anyone may name an old round, and loading a crowded one is a lot of work."""
    player_id, status = getattr(command, "player_id", None), round_status(store, round_id)
    if not (player_id and status and status.players) or took_part(store, round_id, player_id):
        return None
    outcome = decide(Round(status.start, {}, closed_at=status.start.at), command)
    return outcome if isinstance(outcome, Refusal) else None


def _decide(jobs: list[_Job[Any]], revoked: set[str], round_: Round) -> list[Event]:
    """Each command sees the round as the one before left it."""
    new: list[Event] = []
    for job in jobs:
        is_out = getattr(job.command, "player_id", None) in revoked
        decision = Refusal.BANNED if is_out else decide(round_, job.command)
        if isinstance(decision, Refusal):
            job.outcome = decision
            continue
        for event in decision:
            round_.evolve(event)
        new += decision
        job.outcome = job.view(round_)
    return new
