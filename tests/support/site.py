"""The game as its host runs it: real `chasse` processes on one data folder."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import ClassVar

from tests.support.player import Player
from tests.support.ports import free_port
from tests.support.process import Process
from tests.support.waiting import PATIENCE, eventually
from tests.support.web import Visitor

CHASSE = Path(sys.executable).with_name("chasse")


class Site(Visitor):
    """Keyword arguments are settings: `round_seconds=3` is CHASSE_ROUND_SECONDS, None unsets one.

    Each command takes flags and settings of its own, on top of the site's.
    """

    usual: ClassVar = {}
    """Settings under those of every site."""
    seed: ClassVar = None
    """Gives a data folder that `serve` copies, rather than have a worker solve 80 grids again."""

    def __init__(self, folder, *, program=CHASSE, **settings):
        self.folder = folder
        self.settings = {"data_dir": folder / "data", "port": free_port()} | self.usual | settings
        self.data_dir = self.settings["data_dir"]
        self.port = self.settings["port"]
        self.processes = []
        self._program = program
        self._cleanup = ExitStack()
        super().__init__(f"http://127.0.0.1:{self.port}")

    def __enter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def serve(self, *flags, from_nothing=False, **settings):
        """Start `chasse serve`, and wait until it is ready."""
        embedded = not (self.settings | settings).get("database_url")
        if Site.seed and embedded and not from_nothing and not self.data_dir.exists():
            shutil.copytree(Site.seed(), self.data_dir)
        return self._start_server("serve", "/readyz", flags, settings)

    def web(self, *flags, **settings):
        """Start `chasse web`, and wait until it answers. Only a worker can make it ready."""
        return self._start_server("web", "/healthz", flags, settings)

    def worker(self, *flags, **settings):
        return self.start("worker", *flags, **settings)

    def start(self, *arguments, **settings):
        """Start any command, without waiting."""
        return self.spawn([self._program, *arguments], settings)

    def spawn(self, command, settings):
        """Start another program with the site's settings. It ends with the site."""
        log = self.folder / f"process-{len(self.processes)}.log"
        process = Process(command, log, **self._options(settings))
        self.processes.append(process)
        self._cleanup.callback(process.kill)
        return process

    def run(self, *arguments, input="", timeout=2 * PATIENCE, **settings):
        """Run a command to its end, and return its CompletedProcess."""
        return subprocess.run(
            [self._program, *map(str, arguments)],
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
            **self._options(settings),
        )

    def output(self):
        """What every process started so far has printed."""
        return "\n".join(map(str, self.processes))

    def wait_until_ready(self):
        eventually(lambda: self.answers("/readyz"), explain=lambda: f"not ready:\n{self.output()}")

    def player(self, nickname=None):
        """Sign up a new player."""
        body = {} if nickname is None else {"nickname": nickname}
        answer = self.post("/api/v1/players", json=body)
        assert answer.status_code == 201, answer.text
        return self._cleanup.enter_context(Player(self.url, answer.json()))

    def _start_server(self, command, probe, flags, settings):
        process = self.start(command, *flags, **settings)
        process.url = f"http://127.0.0.1:{settings.get('port', self.port)}"
        process.wait_until(lambda: self.answers(process.url + probe))
        return process

    def _options(self, settings):
        ambient = {k: v for k, v in os.environ.items() if not k.upper().startswith("CHASSE_")}
        chosen = {
            f"CHASSE_{name.upper()}": str(value)
            for name, value in (self.settings | settings).items()
            if value is not None
        }
        return {"cwd": self.folder, "env": ambient | chosen}


def assert_one_line(done, *causes):
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    for cause in causes:
        assert cause in done.stderr
