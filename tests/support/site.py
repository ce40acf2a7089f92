"""The game as its operator runs it: real `chasse` processes on one data folder."""

import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import ClassVar

from tests.support import cli, journal
from tests.support.forked import Forked
from tests.support.inputs import PROGRAM, inputs_of, keep_real
from tests.support.player import Player
from tests.support.ports import free_port
from tests.support.process import Process
from tests.support.store import open_store
from tests.support.visitor import Visitor
from tests.support.waiting import TIMEOUT, eventually

CHASSE = Path(sys.executable).with_name("chasse")
SERVERS = "serve", "web", "worker"


class Site(Visitor):
    """Keyword arguments are settings: `round_seconds=3` is CHASSE_ROUND_SECONDS, None unsets one.

    Each command takes flags and settings of its own, on top of the site's. The servers share the
    site's `clock`, and draw on the run's seed. A test of the program itself names it, as
    `program=CHASSE`, and gets real time, real chance and no forks.

    Scripted players read their words off the solution, which a real site would hold. So a site only
    opens cases, unless a test of fair play asks for the default with `fair_play=None`.
    """

    default_settings: ClassVar = {}
    """Settings under those of every site."""
    stocked_folder: ClassVar = None
    """Gives a data folder to copy, rather than have each worker deal and solve its own grids."""

    fork_servers: ClassVar = {}
    """By the command whose processes they make. Without one, a process starts from nothing."""

    def __init__(self, folder, *, program=None, **settings):
        self.folder = folder
        own = {"data_dir": folder / "data", "port": free_port(), "fair_play": "review"}
        self.settings = own | self.default_settings | settings
        self.data_dir = self.settings["data_dir"]
        self.port = self.settings["port"]
        self.processes = []
        self._program = program or CHASSE
        self._fork_servers = {} if program else self.fork_servers
        if program:
            keep_real(folder)
        self.clock = inputs_of(folder, "site").clock
        if not self.clock:
            # On the real clock, nothing may depend on the hour.
            self.settings.setdefault("tournament_times", "none")
        self._cleanup = ExitStack()
        super().__init__(f"http://127.0.0.1:{self.port}")

    def __enter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        self._cleanup.enter_context(journal.following(self))
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def launch(self):
        """Start a web process and a worker, and wait until they are ready. `serve` is slower."""
        if not self.settings.get("database_url"):
            self.copy_stock()
        self.migrate()
        web = self.start("web")
        worker = self.worker()
        web.wait_until(lambda: self.answers("/readyz"))
        return web, worker

    def open_store(self, **options):
        return open_store(self.folder, self.settings.get("database_url"), **options)

    def migrate(self):
        done = self.invoke("migrate")
        assert done.returncode == 0, done.stderr

    def serve(self, *flags, from_nothing=False, **settings):
        """Start `chasse serve`, and wait until it is ready."""
        if not from_nothing and not (self.settings | settings).get("database_url"):
            self.copy_stock()
        return self._start_server("serve", "/readyz", flags, settings)

    def copy_stock(self):
        """Begin with solved grids, on SQLite, unless there is a data folder already."""
        if Site.stocked_folder and not self.data_dir.exists():
            shutil.copytree(Site.stocked_folder(), self.data_dir)

    def web(self, *flags, **settings):
        """Start `chasse web`, and wait until it answers. Only a worker can make it ready."""
        return self._start_server("web", "/healthz", flags, settings)

    def worker(self, **settings):
        return self.start("worker", **settings)

    def start(self, command, *flags, **settings):
        """Start any command, without waiting."""
        if command not in SERVERS or not self.clock:
            return self.spawn([self._program, command, *flags], settings)
        return self.spawn_script(PROGRAM, command, *flags, **settings)

    def spawn_script(self, script, command, *flags, **settings):
        """Start a Python script that stands for `chasse`, as a fork if there can be one."""
        forks = self._fork_servers.get(command)
        python = [] if forks else [sys.executable, "-P"]
        return self.spawn([*python, script, command, *flags], settings, forks)

    def spawn(self, command, settings, fork_server=None):
        """Start another program with the site's settings. It ends with the site."""
        log = self.folder / f"process-{len(self.processes)}.log"
        start = partial(Forked, fork_server) if fork_server else Process
        process = start(command, log, **self._options(settings))
        self.processes.append(process)
        self._cleanup.callback(process.kill)
        return process

    def run(self, *arguments, input="", timeout=2 * TIMEOUT, **settings):
        """Run a command to its end, and return its CompletedProcess."""
        journal.note("chasse", *arguments)
        return subprocess.run(
            [self._program, *map(str, arguments)],
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
            **self._options(settings),
        )

    def invoke(self, *arguments, **settings):
        """Like `run`, but inside the test's own process, which is far quicker."""
        return cli.invoke(self.folder, *arguments, **self.settings | settings)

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
        return {"cwd": self.folder, "env": cli.environment(self.settings | settings)}
