"""A part falls silent, and no error says so. These outlast real deadlines, so they are slow."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from infra.ops.heartbeats import processes
from tests.faults import of_the_queue
from tests.faults.contestant import send
from tests.faults.history import TRY_AGAIN, Part, Submission, now
from tests.faults.trial import pid_of
from tests.support.store import words_of
from tests.support.visitor import Visitor, code
from tests.support.waiting import TIMEOUT

_CROWD_OF_READS = 40
"""More than a web process runs at once, so that most of them queue."""


def freeze_postgres(trial):
    _without_the_database(trial, trial.site.postgres.frozen)


def partition_from_postgres(trial):
    _without_the_database(trial, trial.site.relay.partitioned)


def partition_from_redis(trial):
    trial.in_full_strength()
    trial.take_aim()
    with (
        of_the_queue.queue_outage(trial, "partition from Redis"),
        trial.site.redis_relay.partitioned(),
    ):
        of_the_queue.play_on(trial)
        time.sleep(trial.rng.choice([1, 8]))  # Less than any timeout, or more than all.


def stop_while_postgres_is_frozen(trial):
    site = trial.in_full_strength()
    services = [trial.rng.choice(site.webs), trial.rng.choice(site.workers)]
    trial.take_aim()
    with site.postgres.frozen():
        time.sleep(trial.rng.uniform(0.5, 2.5))  # For them to be waiting on it.
        with trial.recovery("SIGTERM"):
            for service in services:
                os.kill(service.process.pid, signal.SIGTERM)
            assert [service.process.wait() for service in services] == [0, 0]
    for service in services:
        service.start()
    _everything_returns(trial)


def _without_the_database(trial, silence):
    site = trial.in_full_strength()
    with _patient_player(trial) as send_a_word:
        trial.take_aim()
        with silence(), trial.outage(Part.DATABASE):
            # First on the connections that are open, then once the processes have given those up.
            for pause in (0, 1.5):
                time.sleep(pause)
                _everyone_is_told(trial, send_a_word)
            assert all(web.answers("/healthz") for web in site.webs)
        _everything_returns(trial)


def _everyone_is_told(trial, send_a_word):
    site = trial.site
    paths = ["/readyz", "/metrics", *["/api/v1/rankings/day"] * _CROWD_OF_READS]
    hosts = [Visitor(each.url, site.settings["ops_token"]) for each in (site, *site.webs)]

    def read(host, path):
        visitor = host if path == "/metrics" else Visitor(host.url)
        return code(visitor.get(path))[1]

    asked = [(host, path) for host in hosts[1:] for path in paths]
    asked += [(hosts[0], path) for path in paths[:3]]
    with ThreadPoolExecutor(len(asked) + 1) as pool, trial.recovery("silence"):
        word = pool.submit(send_a_word)
        reads = [pool.submit(read, *each) for each in asked]
        assert {word.result().error, *(each.result() for each in reads)} <= set(TRY_AGAIN)


@contextmanager
def _patient_player(trial):
    """Gives a function that sends one word, and waits for its answer as no contestant does."""
    with trial.new_player() as player:
        round_ = trial.until(lambda: _start_training(player), "no round starts")
        word = Submission(round_["round_id"], player.id, "1", words_of(round_)[0])
        socket = player.connect()

        def send_it():
            return send(socket, word, trial.history, TIMEOUT)

        yield send_it
        trial.until(lambda: send_it().is_final, "the word is never judged")


def _start_training(player):
    answer = player.post("/api/v1/rounds", json={"mode": "training"})
    return answer.ok and answer.json()


def _everything_returns(trial):
    def all_beat():
        beating = {pid_of(each.name) for each in processes(trial.store) if each.seen_at > back}
        return all(each.process.pid in beating for each in trial.site.services)

    with trial.recovery("every process") as back:
        with trial.recovery("PostgreSQL"):
            trial.until_answered(now(), "accepted")
        trial.until(all_beat, "a process does not use the database again")
        # A worker beats on one connection, and may still be waiting on another.
        held_up = {each.round_id for each in trial.unsettled() if each.state == "closed"}
        trial.until(
            lambda: held_up.isdisjoint(each.round_id for each in trial.unsettled()), "no settlement"
        )
