"""What those who watch the arena add to its players' wait for a verdict.

`chasse bots` play as in `latency`, straight to the game. Each watcher keeps a connection open, and
reads what the page reads once a second. The crowd is served by nginx, with the configuration that
is shipped; a smaller one by the web process itself, as on a site with no cache. nginx and the
watchers share the machine with the game. Each figure is the median of three rounds, run by turns.
"""

import resource
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from statistics import median

from tests.benchmarks.figure import Figure
from tests.benchmarks.latency import flaw, p99, run, run_bots_seated
from tests.support import programs
from tests.support.fixtures import require
from tests.support.nginx import Nginx
from tests.support.ports import free_port
from tests.support.site import Site

PLAYERS, BEHIND_NGINX, UNCACHED, RUNS = 1_000, 3_000, 300, 3
_TURNS_A_SECOND = 100
_READ = b"GET /api/v1/arena/live HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n\r\n"


def measure(folder):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 50_000), most))
    kinds = alone, behind_nginx, uncached
    turns = [[run(folder, Site, PLAYERS, kind) for kind in kinds] for _ in range(RUNS)]
    quiet, *watched = zip(*turns, strict=True)
    crowds = (f"{BEHIND_NGINX:,} watchers behind nginx", 1.2), (f"{UNCACHED} with no cache", None)
    for reports, (who, times) in zip(watched, crowds, strict=True):
        flaws = (flaw(each, PLAYERS) or each["watchers_flaw"] for each in reports)
        yield Figure(
            what=f"Answers at p99, {PLAYERS:,} players and {who}",
            value=median(map(p99, reports)),
            unit="ms",
            baseline=median(map(p99, quiet)),
            baseline_is="nobody watches",
            at_most_times=times,
            guard=times and 2,
            flaw=next(filter(None, flaws), None),
        )


def alone(site, players):
    site.serve()
    return run_bots_seated(site, players)


def behind_nginx(site, players):
    site.serve()
    web_ports = site.port, site.port
    with Nginx(require(programs.NGINX), site.folder / "nginx", free_port(), web_ports) as nginx:
        return watched(site, players, nginx.port, BEHIND_NGINX)


def uncached(site, players):
    site.serve()
    return watched(site, players, site.port, UNCACHED)


def watched(site, players, port, watchers):
    """With the barest client there is: each takes its last answer just before it asks again."""
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        links = [
            stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            for _ in range(watchers)
        ]
        report = pool.submit(
            run_bots_seated, site, players, other_sockets=watchers * (port == site.port)
        )
        began, turns, served = time.monotonic(), 0, 0
        while not report.done():
            for link in links[turns % _TURNS_A_SECOND :: _TURNS_A_SECOND]:
                with suppress(BlockingIOError):
                    served += link.recv(65_536, socket.MSG_DONTWAIT).count(b"HTTP/1.1 200")
                link.sendall(_READ)
            turns += 1
            time.sleep(max(0, began + turns / _TURNS_A_SECOND - time.monotonic()))
        share = served / (watchers * (time.monotonic() - began - 1))
    lack = f"watchers got {share:.0%} of their answers" if share < 0.98 else None
    return report.result() | {"watchers_flaw": lack}
