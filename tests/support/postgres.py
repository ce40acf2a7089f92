"""A throwaway PostgreSQL server."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import psutil
import psycopg

from tests.support.ports import free_port
from tests.support.process import Process


class Postgres:
    def __init__(self, program, *, fsync=True):
        """Only a power cut or a benchmark can tell whether it waits for the disk."""
        self._fsync = fsync
        self._bin = Path(program).resolve().parent
        self.port = free_port()
        self.process = None

    def __enter__(self):
        with ExitStack() as cleanup:
            # Not under pytest's folder, which is closed to other users.
            self._folder = Path(tempfile.mkdtemp(prefix="chasse-postgres-"))
            cleanup.callback(shutil.rmtree, self._folder)
            cleanup.callback(self.stop)
            self._options = {"cwd": self._folder, **_hand_over(self._folder)}
            self._create_cluster()
            self.start()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def start(self):
        if self.process:
            return
        command = [self._bin / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", self.port]
        command += ["-c", "unix_socket_directories=", "-c", f"fsync={self._fsync}"]
        self.process = Process(command, self._folder / "postgres.log", **self._options)
        self.process.wait_until(self._answers)

    def stop(self):
        if self.process:
            self.process.stop(signal.SIGINT)  # "Fast" shutdown: SIGTERM would wait for clients.
            self.process.kill()
            self.process = None

    @contextmanager
    def frozen(self):
        """SIGSTOP the server and its children, each of which is in a process group of its own."""
        with self.process.frozen():
            children = psutil.Process(self.process.pid).children()
            try:
                _signal_all(children, signal.SIGSTOP)
                yield
            finally:
                _signal_all(children, signal.SIGCONT)

    def url(self, database="postgres"):
        return f"postgresql://chasse@127.0.0.1:{self.port}/{database}"

    @contextmanager
    def database(self, template="template1"):
        """The URL of a new database, empty unless it copies another. It is dropped afterwards."""
        name = f"test_{uuid4().hex}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield self.url(name)
        finally:
            self.start()  # A test that failed in the middle of an outage must not fail the next.
            self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _create_cluster(self):
        command = [self._bin / "initdb", "data", "--username=chasse", "--auth=trust"]
        command += ["--encoding=UTF8", "--no-locale", "--no-sync"]
        done = subprocess.run(command, capture_output=True, text=True, **self._options)
        assert done.returncode == 0, done.stderr

    def _execute(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def _answers(self):
        try:
            self._execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True


def _signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def _hand_over(folder):
    """PostgreSQL refuses to run as root: give its folder to `nobody`, and say how to be them."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
