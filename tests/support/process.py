"""A program in a process group of its own, which can't outlive the tests."""

import os
import shlex
import signal
import subprocess
from contextlib import contextmanager, suppress

import psutil

from tests.support.waiting import TIMEOUT, eventually


class Process:
    def __init__(self, command, log, **options):
        self._command = [str(word) for word in command]
        self._log = log
        self._leader = self._start(**options)
        self.pid = self._leader.pid
        # If pytest itself is killed, this pipe closes and the shell takes the group down.
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", f"read _; kill -s KILL -- -{self.pid}"],
            stdin=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def __str__(self):
        return f"$ {shlex.join(self._command)}\n{self.output()}"

    @property
    def running(self):
        if self._leader.poll() is None:
            return True
        if self._watchdog.returncode is None and not self.group():
            # The group's id is free again, and the watchdog would kill whoever gets it next.
            self._watchdog.kill()
            self._watchdog.communicate()
        return False

    def output(self):
        """Standard output and error so far."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def group(self):
        """The living members of the group as psutil processes, the leader included."""
        members = []
        for process in psutil.process_iter():
            with suppress(OSError, psutil.Error):
                if os.getpgid(process.pid) == self.pid and process.status() != psutil.STATUS_ZOMBIE:
                    members.append(process)
        return members

    def wait_until(self, condition):
        """Like `eventually`, but it gives up as soon as the process ends."""

        def holds():
            assert self.running, f"The process ended with {self._leader.returncode}:\n{self}"
            return condition()

        return eventually(holds, explain=lambda: f"the process is not ready:\n{self}")

    def wait(self, timeout=TIMEOUT):
        """The exit status."""
        eventually(lambda: not self.running, timeout, explain=lambda: f"it still runs:\n{self}")
        return self._leader.returncode

    def stop(self, signal_number=signal.SIGTERM):
        """Signal the leader alone, and return its exit status. `group()` shows what it left."""
        self._leader.send_signal(signal_number)
        return self.wait()

    def interrupt(self):
        """Press Ctrl-C, which a terminal sends to the whole group, and return the exit status."""
        os.killpg(self.pid, signal.SIGINT)
        return self.wait()

    @contextmanager
    def frozen(self):
        """SIGSTOP the whole group for the length of the block."""
        os.killpg(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self.pid, signal.SIGCONT)

    def kill(self):
        """SIGKILL the whole group. Once this returns, its ports and locks are free."""
        if self._watchdog.returncode is None:
            self._watchdog.communicate()
            self._leader.wait()
            eventually(lambda: not self.group())

    def _start(self, **options):
        with self._log.open("wb") as output:
            return subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                **options,
            )
