"""Words come first: all other requests share the thread through this gate, a slice at a time.

Between two slices, every socket is read and the batcher runs. A turn ends as soon as its request
waits for anything, so a slow client, a slow query or an absent worker keeps nobody out.

A request also makes way after each query and each chunk of its body. SQLite's commits, long queries
and pictures run in another thread.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any

import eventlet
from eventlet import hubs

from infra.errors import StoreBusyError
from infra.runtime.fair_line import FairLine, Visitor
from infra.runtime.turns import making_way

PATIENCE_SECONDS = 10
"""A request that has waited longer to begin is refused. One that has begun always finishes."""
_SLICE_SECONDS, _LONGEST_SLICE_SECONDS = 0.002, 0.05
_HEAD_START_SECONDS = 0.01
"""A request stays at the front until it has worked for this long. Serving a whole arena a slice
each would finish nobody until the end."""
_LOOK_AGAIN_SECONDS = 0.001


@dataclass(eq=False, slots=True)
class _Request:
    visitor: Visitor
    worked: float = 0
    waiting_thread: Any = None


class Gate:
    def __init__(
        self, words_are_waiting: Callable[[], bool], database_is_crowded: Callable[[], bool]
    ) -> None:
        self._words_are_waiting = words_are_waiting
        self._database_is_crowded = database_is_crowded
        self._front: deque[_Request] = deque()
        self._line = FairLine[_Request]()
        self._running: _Request | None = None
        self._opens_at: float | None = None
        self._turn_began = self._slice_ends_at = self._rests_until = 0.0

    @contextmanager
    def admit(self, address: str, credentials: str) -> Iterator[None]:
        request, came_at = _Request((address, credentials)), monotonic()
        self._wait(request)
        if monotonic() - came_at > PATIENCE_SECONDS:
            raise StoreBusyError("too many requests are waiting")
        with making_way(partial(self._wait_if_due, request)):
            yield

    def forget_idle(self) -> None:
        self._line.forget_idle(monotonic())

    def _wait_if_due(self, request: _Request) -> None:
        if self._running is not request or monotonic() > self._slice_ends_at:
            self._wait(request)

    def _wait(self, request: _Request) -> None:
        self._end_turn()
        if 0 < request.worked < _HEAD_START_SECONDS:
            self._front.append(request)
        else:
            self._line.join(request, request.visitor, monotonic())
        if self._opens_at is None:
            self._open_in(0)
        request.waiting_thread = eventlet.getcurrent()
        try:
            hubs.get_hub().switch()
        finally:
            request.waiting_thread = None

    def _open_in(self, seconds: float) -> None:
        self._opens_at = monotonic() + seconds
        hubs.get_hub().schedule_call_global(seconds, self._open)

    def _open(self) -> None:
        """Runs in eventlet's hub, which reads the sockets before it calls this again."""
        began, has_served = monotonic(), False
        assert self._opens_at is not None
        # Opening late means that words keep the thread busy. The rest still gets a third of it.
        share = (began - self._opens_at) / 2
        self._slice_ends_at = began + min(max(_SLICE_SECONDS, share), _LONGEST_SLICE_SECONDS)
        try:
            if began >= self._rests_until or not self._words_are_waiting():
                while monotonic() < self._slice_ends_at and (request := self._next()):
                    has_served = True
                    self._give_turn(request)
        finally:
            if has_served:
                # As long again, so that requests take half of the thread at most from words.
                self._rests_until = 2 * monotonic() - began
            self._opens_at = None
            if self._front or self._line:
                self._open_in(0 if has_served else _LOOK_AGAIN_SECONDS)

    def _next(self) -> _Request | None:
        if self._front:
            return self._front.popleft()
        # More would only wait for the database, where the order is not fair.
        return self._line.pop() if self._line and not self._database_is_crowded() else None

    def _give_turn(self, request: _Request) -> None:
        if request.waiting_thread is not None:
            self._running, self._turn_began = request, monotonic()
            try:
                # Hook: the hub gets the thread back, here, as soon as the request waits or ends.
                request.waiting_thread.switch()
            finally:
                self._end_turn()

    def _end_turn(self) -> None:
        if request := self._running:
            self._running, now = None, monotonic()
            request.worked += now - self._turn_began
            self._line.charge(request.visitor, now - self._turn_began, now)
