"""Web processes and workers that start at once, as forks of fork_server.py."""

import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

from tests.support.process import Process


class ForkServer:
    """For processes of one `kind`, "web" or "worker". It starts when the first is asked for."""

    def __init__(self, kind):
        self._command = [sys.executable, "-P", Path(__file__).with_name("fork_server.py"), kind]
        self._server = None
        self._lock = threading.Lock()

    def ask(self, **request):
        with self._lock:
            self._server = server = self._server or subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            )
            print(json.dumps(request, default=str), file=server.stdin, flush=True)
            return json.loads(server.stdout.readline())

    def close(self):
        if self._server:
            self._server.communicate()


class Forked(Process):
    """Its command is a Python script and its arguments."""

    def __init__(self, server, command, log, **options):
        self._server = server
        super().__init__(command, log, **options)

    def _start(self, cwd, env):
        self._log.write_bytes(b"")
        pid = self._server.ask(command=self._command, log=self._log, cwd=cwd, env=env)
        return _Leader(self._server, pid)


class _Leader:
    """The part of a `Popen` that a `Process` uses. Only the parent can tell an exit status."""

    def __init__(self, server, pid):
        self._server = server
        self.pid = pid
        self.returncode = None

    def poll(self):
        if self.returncode is None:
            self.returncode = self._server.ask(poll=self.pid)
        return self.returncode

    def wait(self):
        while self.poll() is None:
            time.sleep(0.005)

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)
