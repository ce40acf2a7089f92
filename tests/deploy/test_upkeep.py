"""What an operator does to a running site: restarts, migrations and health checks."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from itertools import cycle

from socketio.exceptions import SocketIOError

from infra.bootstrap import connect
from infra.names import ROUND_PREFIX
from infra.settings import Settings
from infra.store import schema
from infra.store.backup.transactions import exclusive_transaction
from tests.deploy.files import dockerfile_command, unit_command
from tests.deploy.placement import TRANSPORTS, one_on_each_web
from tests.support import programs
from tests.support.connection import RefusedError
from tests.support.fixtures import require
from tests.support.store import open_store, words_of
from tests.support.visitor import code
from tests.support.waiting import eventually


def play_until(done, player, round_, verdicts):
    """As the page does: a word with no verdict is sent again, on a new socket."""
    transport = player.socket.transport()

    def reconnects():
        with suppress(SocketIOError, RefusedError):
            return player.connect(transport)

    def verdict(submission):
        with suppress(SocketIOError):
            if (answer := player.call("word.submit", submission, timeout=3))["ok"]:
                return answer["verdict"]
        eventually(reconnects)
        return None

    for number, word in enumerate(cycle(words_of(round_))):
        submission = {"round_id": round_["round_id"], "submission_id": str(number), "word": word}
        verdicts.append((word, eventually(partial(verdict, submission))))
        if done.wait(0.2):
            return


def test_a_rolling_restart_in_mid_round_loses_no_word_and_fails_no_page(cluster):
    players = [player for transport in TRANSPORTS for player in one_on_each_web(cluster, transport)]
    round_ = [player.join_arena() for player in players][-1]
    told, statuses, done = {player: [] for player in players}, set(), threading.Event()

    def browse():
        while not done.wait(0.05):
            statuses.add(cluster.get("/api/v1/rankings/day").status_code)

    def everyone_plays_on():
        before = {player: len(verdicts) for player, verdicts in told.items()}
        eventually(lambda: all(len(told[player]) > before[player] + 1 for player in told))

    with ThreadPoolExecutor(len(players) + 1) as pool:
        visits = [pool.submit(play_until, done, each, round_, told[each]) for each in players]
        visits.append(pool.submit(browse))
        try:
            for web in cluster.webs:
                everyone_plays_on()
                web.restart()
            everyone_plays_on()
        finally:
            done.set()
            for visit in visits:
                visit.result()

    assert statuses == {200}
    with open_store(cluster.folder, cluster.postgres.url()) as store:
        for player, verdicts in told.items():
            _joined, *stored = store.of_player(ROUND_PREFIX + round_["round_id"], player.id)
            assert [int(event.submission_id) for event in stored] == list(range(len(verdicts)))
            accepted = [word for word, verdict in verdicts if verdict == "accepted"]
            assert accepted == words_of(round_)[: len(verdicts)]
            assert [word["key"] for word in player.call("arena.join")["words"]] == accepted


def test_two_migrations_at_once_both_succeed(cluster):
    waiting = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    with (
        cluster.postgres.database() as url,
        closing(connect(Settings(data_dir=cluster.data_dir, database_url=url))) as database,
    ):
        # Held back until both are at the door, however slowly either starts.
        with exclusive_transaction(database) as door:
            runs = [cluster.start("migrate", database_url=url) for _ in range(2)]
            eventually(lambda: door.exec_driver_sql(waiting).scalar() == 2)
        assert [run.wait() for run in runs] == [0, 0], cluster.output()
        schema.require_current(database)


def test_the_health_checks_tell_of_a_database_outage_and_of_its_end(cluster):
    port = str(cluster.webs[0].port)

    def image_is_healthy():
        _python, *arguments = dockerfile_command("HEALTHCHECK")
        settings = os.environ | {"CHASSE_PORT": port}
        return subprocess.run([sys.executable, *arguments], env=settings).returncode == 0

    assert image_is_healthy()
    cluster.postgres.stop()
    try:
        for server in (cluster, *cluster.webs):
            assert code(server.get("/readyz")) == (503, "unavailable")
            assert server.get("/healthz").ok
        assert cluster.get("/regles").ok
        assert not image_is_healthy()
    finally:
        cluster.postgres.start()
    for web in cluster.webs:
        web.wait_until_ready()
    eventually(image_is_healthy)
    _curl, *arguments = unit_command("chasse-web@.service", "ExecStartPost", instance=port)
    subprocess.run([require(programs.CURL), *arguments], check=True)
