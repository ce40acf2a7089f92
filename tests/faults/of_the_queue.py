"""Faults of Redis and of the workers behind it. Play goes on, and the work catches up."""

import time
from contextlib import ExitStack, contextmanager
from random import Random

from redis import Redis

from domain.events import GridDealt
from infra.names import GRID_PREFIX, new_id
from infra.queries.stock import inventory
from infra.runtime.inputs import REAL
from infra.runtime.queue import Job, Queue, Task
from infra.settings import Settings
from lexicon.dealer import deal
from tests.faults.history import Part, now
from tests.support.store import lexicon


def deliver_tasks_twice(trial):
    trial.take_aim()
    jobs = [Job(Task.SOLVE_GRID, (_deal(trial),))]
    round_ids = [each.round_id for each in trial.unsettled()]
    round_ids.append(trial.rng.choice(trial.history.attempts).submission.round_id)
    jobs += [Job(Task.SETTLE_ROUND, (round_id,)) for round_id in round_ids]
    # Side by side, so that the two workers take one copy each.
    Queue(Settings(redis_url=trial.site.redis.url)).send([job for job in jobs for _ in range(2)])


def freeze_the_workers(trial):
    trial.take_aim()
    with queue_outage(trial, "workers"), _frozen(trial.site.workers):
        play_on(trial)


def flush_redis(trial):
    workers, redis = trial.site.workers, Redis.from_url(trial.site.redis.url)
    trial.take_aim()
    with redis, queue_outage(trial, "Redis"), _frozen(workers):
        # A frozen worker has already asked for one message. The others wait, and are lost.
        for _ in range(len(workers) + 1):
            _deal(trial)
        trial.until(lambda: redis.llen("chasse"), "nothing is queued")
        redis.flushall()


def restart_redis(trial):
    trial.take_aim()
    with queue_outage(trial, "Redis"):
        trial.site.redis.stop()
        play_on(trial)
        trial.site.redis.start()


def freeze_redis(trial):
    trial.take_aim()
    with queue_outage(trial, "Redis"), trial.site.redis.process.frozen():
        play_on(trial)
        time.sleep(trial.rng.choice([0, 0, 2.5]))  # Past the senders' timeout.


def _deal(trial):
    """Work for the queue, which only the sweep will tell it of."""
    grid_id, grid = new_id(REAL.chance), deal(lexicon(), 4, Random(trial.rng.random()))
    with trial.store.transaction() as transaction:
        transaction.lock(GRID_PREFIX + grid_id).append(GridDealt(now(), grid))
    return grid_id


def play_on(trial):
    with trial.outage(Part.QUEUE) as began:
        _deal(trial)
        trial.site.player()  # Sign-ups are counted in Redis.
        trial.until_answered(began, "accepted")


@contextmanager
def queue_outage(trial, of):
    """After the block, waits for the work that it held up."""
    yield

    def unsolved():
        return set(inventory(trial.store, target=0).unsolved)

    held_up = unsolved()
    with trial.recovery(of):
        trial.until(lambda: held_up.isdisjoint(unsolved()), "work does not resume")


@contextmanager
def _frozen(workers):
    with ExitStack() as stack:
        for worker in workers:
            stack.enter_context(worker.process.frozen())
        yield
