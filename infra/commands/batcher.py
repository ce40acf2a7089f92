"""Commands to rounds, committed in groups and answered only once they are on disk."""

import logging
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import chain
from math import exp
from typing import Any, Generic, TypeVar

from cachetools import TTLCache, cached

from domain.events import Event, WordAccepted, WordRejected
from domain.modes.mode import RoundStatus
from domain.refusals import Refusal
from domain.round.decide import Close, Command, Submit, decide
from domain.round.state import Round
from infra.errors import CommandFailedError, StoreBusyError, StoreUnavailableError
from infra.identity.players import just_revoked
from infra.names import ROUND_PREFIX
from infra.queries.rounds import round_status, took_part
from infra.runtime.logs import about
from infra.runtime.turns import at_most_every, making_way
from infra.store.partial_round import PartialRound
from infra.store.rounds import round_start
from infra.store.streams import EventStore

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_WAITING = 10_000
MAX_BATCH = 1_000
STALLED_AFTER_SECONDS = 3
PACE_SECONDS = 0.01
"""The least time between two commits. A commit costs as much as dozens of words."""
_BUSY_PACE_SECONDS, _BUSY_FROM = 0.035, 500
"""From this many commands a second the processor is what is short, so batches gather for longer."""
_RATE_OVER_SECONDS = 0.25
"""Long enough that a few words which happen to come together are not taken for a crowd."""
_LOAD_SLICE_SECONDS = 0.003
_KEPT_SECONDS = 30
"""How long a round stays in memory after its last command."""
_EVENTS_KEPT = 600_000
_WORDS = WordAccepted, WordRejected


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
        self._rounds: TTLCache[str, PartialRound] = TTLCache(
            _EVENTS_KEPT, _KEPT_SECONDS, getsizeof=_size
        )
        # With a condition, a round is loaded once however many players ask for it at once.
        self._round = cached(self._rounds, key=str, condition=threading.Condition())(self._load)
        # Not a `Queue`, whose locks would take a twentieth of a word's time.
        self._waiting: deque[_Job[Any]] = deque()
        self._committing: list[_Job[Any]] = []
        self._has_work = threading.Event()
        self._draining = False
        self._commit_began: float | None = None
        self._rate, self._rate_at = 0.0, time.monotonic()
        """Commands a second, of late."""

    def put(
        self,
        round_id: str,
        command: Command,
        view: Callable[[Round], T],
        deliver: Callable[[T | Refusal | Exception], None],
    ) -> None:
        """`view` sees the round just after the command. `deliver` gets that after the commit.

        Of the round's sheets, a view may count on that of the command's player alone.
        """
        try:
            # Loaded in the caller's thread, so that a long round never holds up the others' words.
            if round_id not in self._rounds:
                status = round_status(self._store, round_id)
                if refusal := _refusal_without_loading(self._store, status, command):
                    return deliver(refusal)
                # A word passes no gate, so a late one paces the loading of a settled round itself.
                is_late = isinstance(command, Submit) and status and status.players
                pause = at_most_every(_LOAD_SLICE_SECONDS, partial(time.sleep, PACE_SECONDS))
                with making_way(pause) if is_late else nullcontext():
                    self._round(round_id)
        except _UnknownRoundError:
            return deliver(Refusal.UNKNOWN_ROUND)
        if overload := self.overload():
            return deliver(overload)
        self._waiting.append(_Job(round_id, command, view, deliver))
        if not self._has_work.is_set():
            self._has_work.set()
        return None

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
        if stalled or len(self._waiting) >= MAX_WAITING:
            return StoreBusyError("too many commands are waiting")
        return None

    def holds_words(self) -> bool:
        """Whether a word is waiting for its verdict."""
        jobs = chain(self._committing, self._waiting)
        return any(isinstance(job.command, Submit) for job in jobs)

    def commit_next(self) -> None:
        """Wait for a command, then commit it with all that have gathered, and answer them."""
        while not self._waiting:
            self._has_work.wait()
            self._has_work.clear()
        self._commit_began = began = time.monotonic()
        jobs = [self._waiting.popleft() for _ in range(min(MAX_BATCH, len(self._waiting)))]
        self._committing = jobs
        self._commit_or_split(jobs)
        self._commit_began, self._committing = None, []
        for job in jobs:
            job.deliver(job.outcome)
        self._rate *= exp((self._rate_at - began) / _RATE_OVER_SECONDS)
        self._rate, self._rate_at = self._rate + len(jobs) / _RATE_OVER_SECONDS, began
        pace = _BUSY_PACE_SECONDS if self._rate >= _BUSY_FROM else PACE_SECONDS
        # There is nothing to gather after a full batch, as when a crowd joins a new round.
        time.sleep(max(0, began + pace - time.monotonic()) if len(jobs) < MAX_BATCH else 0)

    def drain(self) -> None:
        """Take no more commands, and wait for those in hand."""
        self._draining = True
        while self._waiting or self._commit_began is not None:
            time.sleep(PACE_SECONDS)

    def forget_idle(self) -> None:
        self._rounds.expire()

    def _load(self, round_id: str) -> PartialRound:
        start = round_start(self._store, round_id)
        if start is None:
            raise _UnknownRoundError
        return PartialRound(self._store, round_id, start)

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
        words = 0
        with self._store.transaction() as transaction:
            revoked = just_revoked(transaction, self._store.clock.now())
            for round_id, round_ in rounds.items():
                own_jobs = by_round[round_id]
                load = partial(round_.complete_for, {_player_of(job.command) for job in own_jobs})
                new = transaction.execute(
                    ROUND_PREFIX + round_id, load, partial(_decide, own_jobs, revoked)
                )
                assert not isinstance(new, Refusal)
                round_.note_appended(transaction, new)
                words += sum(isinstance(event, _WORDS) for event in new)
        self._rounds.update(rounds)  # Each is kept for another while.
        self.words_stored += words


class _UnknownRoundError(Exception):
    """Raised and not returned, so that the cache does not remember it."""


def _player_of(command: Command) -> str:
    return "" if isinstance(command, Close) else command.player_id


def _size(round_: PartialRound) -> int:
    """No round counts for more than a third, so that the largest leaves room for the others."""
    return min(round_.version, _EVENTS_KEPT // 3)


def _refusal_without_loading(
    store: EventStore, status: RoundStatus | None, command: Command
) -> Refusal | None:
    """Anyone may name an old round, and loading a crowded one is a lot of work."""
    player_id = _player_of(command)
    if not (player_id and status and status.players):
        return None
    if took_part(store, status.round_id, player_id):
        return None
    outcome = decide(Round(status.start, {}, closed_at=status.start.at), command)
    return outcome if isinstance(outcome, Refusal) else None


def _decide(jobs: list[_Job[Any]], revoked: set[str], round_: Round) -> list[Event]:
    """Each command sees the round as the one before left it."""
    new: list[Event] = []
    for job in jobs:
        is_out = _player_of(job.command) in revoked
        decision = Refusal.BANNED if is_out else decide(round_, job.command)
        if isinstance(decision, Refusal):
            job.outcome = decision
            continue
        for event in decision:
            round_.evolve(event)
        new += decision
        job.outcome = job.view(round_)
    return new
