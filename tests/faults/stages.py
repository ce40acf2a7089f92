"""The two deployments, rigged to be broken."""

import os
import resource
import subprocess
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from sqlite3 import connect

from domain.days import PARIS
from tests.faults.relay import Relay
from tests.support.cluster import Cluster
from tests.support.inputs import keep_real
from tests.support.site import Site
from tests.support.waiting import eventually

# The default stock, on which play must go on while the workers are away.
SETTINGS = {
    "round_seconds": 2,
    "break_seconds": 0.5,
    "ops_token": "sesame",
    "grid_stock": None,
    "disk_floor_mb": 1,  # The default is more than the embedded site's whole disk.
}
SKEWABLE = Path(__file__).with_name("skewable.py")


def _every_half_minute():
    """From now, so that the web processes race to begin a tournament through all kinds of fault."""
    times = (datetime.now(PARIS) + timedelta(seconds=30 * number) for number in range(48))
    return ",".join(f"{each:%H:%M:%S}" for each in times)


class Hosted(Cluster):
    """With two workers to race, relays before the stores, and clocks that can be skewed."""

    def __init__(self, folder):
        keep_real(folder)
        super().__init__(folder, workers=2, tournament_times=_every_half_minute(), **SETTINGS)
        self.services = self.webs + self.workers

    @property
    def database_url(self):
        return self.postgres.url()

    def pids(self):
        return {f"{each.command} {n}": each.process.pid for n, each in enumerate(self.services)}

    def start(self, command, **settings):
        return self.spawn_script(SKEWABLE, command, **settings)

    def _start_servers(self):
        super()._start_servers()
        self.relay = self._cleanup.enter_context(Relay(self.postgres.port))
        self.settings["database_url"] = f"postgresql://chasse@127.0.0.1:{self.relay.port}/postgres"
        self.redis_relay = self._cleanup.enter_context(Relay(self.redis.port))
        self.settings["redis_url"] = f"redis://127.0.0.1:{self.redis_relay.port}/0"
        self.store_ports = self.relay.port, self.redis_relay.port


class Embedded(Site):
    """`chasse serve`, on a small disk of its own where one can be mounted."""

    database_url = None
    services = store_ports = ()

    def __init__(self, folder):
        keep_real(folder)
        super().__init__(folder, **SETTINGS)

    def __enter__(self):
        super().__enter__()
        self.data_dir.mkdir()
        mount = ["mount", "-t", "tmpfs", "-o", "size=64m", "chasse", self.data_dir]
        if os.geteuid() == 0 and subprocess.run(mount, capture_output=True).returncode == 0:
            self._cleanup.callback(subprocess.run, ["umount", "--lazy", self.data_dir])
        try:
            self._server = self.serve()
        except BaseException:
            self.__exit__()
            raise
        return self

    def pids(self):
        (worker,) = (each.pid for each in self._server.group() if each.pid != self._server.pid)
        return {"web": self._server.pid, "worker": worker}

    def full_disk(self):
        # SQLite writes over its old log, and would need no room for a long while.
        with closing(connect(self.data_dir / "chasse.sqlite3")) as store:
            eventually(lambda: store.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0)
        return self._ballast() if self.data_dir.is_mount() else self._size_limit()

    @contextmanager
    def _ballast(self):
        ballast = self.data_dir / "ballast"
        with suppress(OSError), ballast.open("wb", buffering=0) as file:
            while file.write(bytes(2**20)):
                pass
        yield
        ballast.unlink()

    @contextmanager
    def _size_limit(self):
        """No file may grow past a size that the store soon needs, and the text log does not."""
        processes = self._server.group()
        for process in processes:
            process.rlimit(resource.RLIMIT_FSIZE, (2**18, resource.RLIM_INFINITY))
        yield
        for process in processes:
            process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
