"""The public deployment as local processes: nginx, two web processes, a worker and their stores."""

from contextlib import ExitStack

from tests.support import programs
from tests.support.fixtures import require
from tests.support.nginx import Nginx
from tests.support.ports import free_port
from tests.support.postgres import Postgres
from tests.support.redis import Redis
from tests.support.site import Site
from tests.support.visitor import Visitor


class Service:
    """One long-running `chasse` command. `process` is its latest run, to signal or to read."""

    def __init__(self, site, command, **settings):
        self.command = command
        self.settings = settings
        self.process = None
        self._site = site

    def start(self, **settings):
        """Start it unless it runs, without waiting. These settings hold for this run alone."""
        if not (self.process and self.process.running):
            self.process = self._site.start(self.command, **self.settings | settings)

    def stop(self):
        """SIGTERM, and its exit status."""
        return self.process.stop()

    def kill(self):
        self.process.kill()


class WebService(Service, Visitor):
    """`get` and the like go straight to this process, around the proxy."""

    def __init__(self, site):
        self.port = free_port()
        Service.__init__(self, site, "web", port=self.port)
        Visitor.__init__(self, f"http://127.0.0.1:{self.port}")

    def wait_until_ready(self):
        self.process.wait_until(lambda: self.answers("/readyz"))

    def restart(self):
        assert self.stop() == 0, self.process
        self.start()
        self.wait_until_ready()

    def holds(self, player):
        """Whether the player's socket ends here. An empty batch of messages asks, harmlessly."""
        query = {"EIO": 4, "transport": "polling", "sid": player.socket.eio.sid}
        return "Invalid session" not in self.post("/socket.io/", params=query).text


class Cluster(Site):
    """A `Site` whose `url` is the proxy's. It is ready once entered.

    `nginx`, `postgres`, `redis`, `webs` and `workers` each have `stop()`, `start()` and a
    `process`. Its players and `run` work as on any site.
    """

    def __init__(self, folder, *, workers=1, **settings):
        super().__init__(folder, **{"trusted_proxies": "127.0.0.1"} | settings)
        self.webs = [WebService(self), WebService(self)]
        self.workers = [Service(self, "worker") for _ in range(workers)]

    def __enter__(self):
        with ExitStack() as on_failure:
            on_failure.push(self)
            super().__enter__()
            self._start_servers()
            self.migrate()
            for service in self.workers + self.webs:
                service.start()
            for web in self.webs:
                web.wait_until_ready()
            on_failure.pop_all()
        return self

    def _start_servers(self):
        enter = self._cleanup.enter_context
        ports = self.port, [web.port for web in self.webs]
        self.nginx = enter(Nginx(require(programs.NGINX), self.folder / "nginx", *ports))
        self.postgres = enter(Postgres(require(programs.POSTGRES)))
        self.redis = enter(Redis(require(programs.REDIS), self.folder))
        self.settings |= {"database_url": self.postgres.url(), "redis_url": self.redis.url}
