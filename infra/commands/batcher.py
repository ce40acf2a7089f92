"""Commands to rounds, committed in groups and answered only once they are on disk."""

import queue
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from api.cache import Cache
from api.errors import ApiError, explain
from domain.events import Event, WordAccepted, WordRejected
from domain.refusals import Refusal
from domain.round.decide import Command, decide
from domain.round.state import Round
from infra.commands.rounds import Rounds
from infra.errors import StoreUnavailableError
from infra.names import ROUND
from infra.store.streams import EventStore, Stream

T = TypeVar("T")

MAX_WAITING = 10_000
STALLED_AFTER_SECONDS = 3
MAX_BATCH = 1_000
PACE_SECONDS = 0.01
"""The least time between two commits. A commit costs as much as dozens of words."""


@dataclass(slots=True)
class _Job(Generic[T]):
    round_id: str
    command: Command
    view: Callable[[Round], T]
    deliver: Callable[[T | ApiError], None]
    outcome: T | ApiError | None = None


class Batcher:
    def __init__(self, store: EventStore, rounds: Rounds) -> None:
        self._store = store
        self._rounds = rounds
        self._live = Cache(self._load)
        self._waiting: queue.Queue[_Job[Any]] = queue.Queue()
        self._draining = False
        self._began: float | None = None
        self.words_stored = 0

    def put(
        self,
        round_id: str,
        command: Command,
        view: Callable[[Round], T],
        deliver: Callable[[T | ApiError], None],
    ) -> None:
        """`view` sees the round just after the command. `deliver` gets that after the commit."""
        # Loaded by the caller, so that a long round never holds up the words of the others.
        self._live.get(round_id)
        try:
            self.require_capacity()
        except ApiError as error:
            deliver(error)
        else:
            self._waiting.put(_Job(round_id, command, view, deliver))

    def require_capacity(self) -> None:
        if self._draining:
            raise ApiError("unavailable")
        stalled = self._began is not None and time.monotonic() - self._began > STALLED_AFTER_SECONDS
        if stalled or self._waiting.qsize() >= MAX_WAITING:
            raise ApiError("busy")

    def post(self, round_id: str, command: Command) -> None:
        """For a command whose outcome nobody waits for."""
        self.put(round_id, command, lambda _round: None, lambda _outcome: None)

    def call(self, round_id: str, command: Command, view: Callable[[Round], T]) -> T:
        future: Future[T | ApiError] = Future()
        self.put(round_id, command, view, future.set_result)
        outcome = future.result()
        if isinstance(outcome, ApiError):
            raise outcome
        return outcome

    def commit_next(self) -> None:
        """Wait for a command, then commit it with all that have gathered."""
        jobs = [self._waiting.get()]
        self._began = began = time.monotonic()
        while len(jobs) < MAX_BATCH and not self._waiting.empty():
            jobs.append(self._waiting.get_nowait())
        self._decide(jobs)
        self._began = None
        for job in jobs:
            self._waiting.task_done()
            job.deliver(job.outcome)
        time.sleep(max(0, began + PACE_SECONDS - time.monotonic()))

    def drain(self) -> None:
        """Take no more commands, and wait for those in hand."""
        self._draining = True
        self._waiting.join()

    def forget_idle(self) -> None:
        self._live.forget_idle()

    def _load(self, round_id: str) -> Round:
        round_ = self._rounds.load(round_id)
        if round_ is None:
            raise ApiError(Refusal.UNKNOWN_ROUND)
        return round_

    def _decide(self, jobs: list[_Job[Any]]) -> None:
        try:
            self._commit(jobs)
        except Exception as error:
            for job in jobs:
                # What is in memory may now be ahead of the store.
                self._live.forget(job.round_id)
            if len(jobs) > 1 and not isinstance(error, StoreUnavailableError):
                # One of them is at fault. Halving finds it, and the others go through.
                self._decide(jobs[: len(jobs) // 2])
                self._decide(jobs[len(jobs) // 2 :])
                return
            failure = explain(error, jobs[0].round_id)
            for job in jobs:
                job.outcome = failure

    def _commit(self, jobs: list[_Job[Any]]) -> None:
        by_round = defaultdict(list)
        for job in jobs:
            by_round[job.round_id].append(job)
        # Every process locks in the same order, so none can wait for another in a circle.
        rounds = {round_id: self._live.get(round_id) for round_id in sorted(by_round)}
        with self._store.transaction() as transaction:
            new = [
                event
                for round_id, round_ in rounds.items()
                for event in _play(transaction.lock(ROUND + round_id), round_, by_round[round_id])
            ]
        self.words_stored += sum(isinstance(event, WordAccepted | WordRejected) for event in new)


def _play(stream: Stream, round_: Round, jobs: list[_Job[Any]]) -> list[Event]:
    for event in stream.read(after=round_.version):
        round_.evolve(event)
    new: list[Event] = []
    for job in jobs:
        decision = decide(round_, job.command)
        if isinstance(decision, Refusal):
            job.outcome = ApiError(decision)
            continue
        for event in decision:
            round_.evolve(event)
        new += decision
        job.outcome = job.view(round_)
    stream.append(*new)
    return new
