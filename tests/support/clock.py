"""Time that stands still until a test moves it, in the test's process or in several."""

import mmap
import os
import threading
import time
from contextlib import suppress

import psutil

from domain.days import day_of
from domain.room.state import PRESENT_FOR
from infra.commands.deadlines import GRACE
from infra.runtime.clock import Clock
from tests.support.waiting import eventually

START = 1_800_000_000_000
"""Friday 15 January 2027, 9:00 in Paris."""
SECOND, MINUTE, HOUR, DAY = 1_000, 60_000, 3_600_000, 86_400_000


class StoppedClock(Clock):
    def __init__(self, now=START):
        self.time = now

    def now(self):
        return self.time

    def today(self):
        return day_of(self.time)

    def synchronise(self):
        pass

    def advance(self, milliseconds):
        self.time += milliseconds


class SharedClock(StoppedClock):
    """The same time for every process that opens this folder, and for the pages that follow it."""

    def __init__(self, folder):
        self.followers = []
        """Each is called with the new time."""
        self._folder = folder
        self._since_start = _shared_number(folder / "time")

    @property
    def time(self):
        return START + self._since_start[0]

    @time.setter
    def time(self, now):
        self._since_start[0] = now - START
        for follow in self.followers:
            follow(now)
        eventually(lambda: not self._behind(), explain=lambda: f"{self._behind()} missed the time")

    def advance(self, milliseconds):
        """At once, as if the servers had slept. Each of their loops has had a turn on return."""
        self.time += milliseconds

    def run_for(self, milliseconds):
        """In steps so short that whoever is connected to a room stays present in it throughout."""
        end = self.time + milliseconds
        while self.time < end:
            self.time = min(end, self.time + PRESENT_FOR)

    def run_past(self, round_):
        """To the moment at which the servers close this round, as the API gives it."""
        self.run_for(round_["ends_at"] + GRACE - self.time)

    def jump_past(self, round_):
        """The same at once, which is quicker where nobody's presence matters."""
        self.time = round_["ends_at"] + GRACE

    def _behind(self):
        """The ids of the running processes that have a loop yet to see the present time."""
        seen = {int(file.name): _shared_number(file)[0] for file in self._folder.glob("[0-9]*")}
        return [pid for pid, at in seen.items() if START + at != self.time and _is_running(pid)]


class ServersClock(SharedClock):
    """A server's side of a shared clock. A move wakes its loops, which say when they are done."""

    def __init__(self, folder):
        super().__init__(folder)
        self._moved = threading.Condition()
        self._woke_at, self._done_at = {}, {}
        """By loop: the time at the start of its latest turn, and of the latest that it ended."""
        self._seen_by_all = None

    def rest(self, seconds):
        if not seconds:  # A loop that waits for work, and not for time.
            return time.sleep(0)
        if not self._seen_by_all:
            self._seen_by_all = _shared_number(self._folder / str(os.getpid()))
            threading.Thread(target=self._watch, daemon=True).start()
        loop = threading.get_ident()
        began = self._done_at[loop] = self._woke_at.get(loop, self.time)
        if set(self._done_at.values()) == {began}:
            self._seen_by_all[0] = began - START
        with self._moved:
            self._moved.wait_for(lambda: self.time != began, seconds)
        self._woke_at[loop] = self.time
        return None

    def _watch(self):
        known = None
        while True:
            if known != (known := self.time):
                with self._moved:
                    self._moved.notify_all()
            time.sleep(0.03)


def _shared_number(file):
    """Its `[0]` is one number, at first 0, in the memory of all who open the file."""
    with file.open("a+b") as opened:
        opened.truncate(8)
        return memoryview(mmap.mmap(opened.fileno(), 8)).cast("q")


def _is_running(pid):
    with suppress(psutil.Error):
        return psutil.Process(pid).status() not in (psutil.STATUS_ZOMBIE, psutil.STATUS_STOPPED)
    return False
