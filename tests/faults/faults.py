"""What goes wrong. Each fault makes sure that it has bitten, and undoes itself."""

import os
import signal
import time
from contextlib import contextmanager
from random import Random

from redis import Redis

from domain.events import GridDealt, RoundClosed, RoundSettled, RoundStarted, WordAccepted
from infra.names import GRID, ROUND, new_id
from infra.queue import Job, Queue, Task
from infra.settings import Settings
from lexicon.dealer import deal
from tests.faults.history import TRY_AGAIN, Part, now
from tests.support.game import lexicon
from tests.support.tripwire import tripwire

# Processes


def kill_a_web_process(trial):
    web = trial.rng.choice(_ready(trial).webs)
    trial.take_aim()
    web.kill()
    web.start()


def freeze_a_web_process(trial):
    web = trial.rng.choice(_ready(trial).webs)
    trial.take_aim()
    with _frozen(web):
        # Less than players wait; more; and more than the database lets a transaction idle.
        time.sleep(trial.rng.choice([0.8, 0.8, 2.5, 6]))


def skew_a_clock(trial):
    site = _ready(trial)
    service = trial.rng.choice(site.webs + site.workers)
    trial.take_aim()
    _set_clock(trial, service, trial.rng.choice([-1, 1]) * trial.rng.randint(4, 30))
    trial.until_answered(now() + 1_000, "accepted")
    _set_clock(trial, service, 0)


def kill_a_worker_mid_settlement(trial):
    """Always at a close, with its settlement written and not committed."""
    site = _ready(trial)
    with tripwire(site.database_url) as caught:
        round_id = trial.until(caught, "no settlement begins")
        # The one that is caught, and any other that is racing it.
        names = [attempt.worker for attempt in trial.game.settlements.attempts(round_id)]
        workers = [worker for worker in site.workers if _is_among(worker, names)]
        for worker in workers:
            worker.kill()
        assert workers
        assert not trial.game.store.of_kinds(ROUND + round_id, RoundSettled)
    for worker in workers:
        worker.start()
    with trial.recovery("workers"):
        trial.until(lambda: trial.game.store.of_kinds(ROUND + round_id, RoundSettled), "unsettled")


def freeze_the_workers(trial):
    trial.take_aim()
    with _queue_outage(trial, "workers"), _frozen(*trial.site.workers):
        _play_on(trial)


# The queue


def deliver_tasks_twice(trial):
    trial.take_aim()
    jobs = [Job(Task.SOLVE_GRID, (_deal(trial),))]
    round_ids = [each.round_id for each in trial.unsettled()]
    round_ids.append(trial.rng.choice(trial.history.attempts).submission.round_id)
    jobs += [Job(Task.SETTLE_ROUND, (round_id,)) for round_id in round_ids]
    # Side by side, so that the two workers take one copy each.
    Queue(Settings(redis_url=trial.site.redis.url)).send([job for job in jobs for _ in range(2)])


def flush_redis(trial):
    workers, redis = trial.site.workers, Redis.from_url(trial.site.redis.url)
    trial.take_aim()
    with redis, _queue_outage(trial, "Redis"), _frozen(*workers):
        # A frozen worker has already asked for one message. The others wait, and are lost.
        for _ in range(len(workers) + 1):
            _deal(trial)
        trial.until(lambda: redis.llen("chasse"), "nothing is queued")
        redis.flushall()


def restart_redis(trial):
    trial.take_aim()
    with _queue_outage(trial, "Redis"):
        trial.site.redis.stop()
        _play_on(trial)
        trial.site.redis.start()


def freeze_redis(trial):
    trial.take_aim()
    with _queue_outage(trial, "Redis"), _frozen(trial.site.redis):
        _play_on(trial)
        time.sleep(trial.rng.choice([0, 0, 2.5]))  # Past the senders' timeout.


# The store


def restart_postgres(trial):
    postgres = _ready(trial).postgres
    trial.take_aim()
    # SIGQUIT is a crash: the next start replays the write-ahead log.
    postgres.process.stop(trial.rng.choice([signal.SIGINT, signal.SIGQUIT]))
    postgres.stop()
    with trial.outage(Part.DATABASE) as began:
        trial.until_answered(began, *TRY_AGAIN)
    postgres.start()
    trial.game.database.close()
    _service_returns(trial, "PostgreSQL")


def lose_the_answer_to_a_commit(trial):
    _cut(trial, committed=True)


def lose_a_commit(trial):
    _cut(trial, committed=False)


def fill_the_disk(trial):
    trial.take_aim()
    with trial.site.full_disk():
        # Not an outage for the checker: a small write may still fit where a larger one did not.
        trial.until_answered(now(), "unavailable")
        time.sleep(trial.rng.uniform(0, 1.5))
    _service_returns(trial, "disk")


HOSTED = (
    kill_a_web_process,
    freeze_a_web_process,
    kill_a_worker_mid_settlement,
    skew_a_clock,
    deliver_tasks_twice,
    freeze_the_workers,
    flush_redis,
    restart_redis,
    restart_postgres,
    freeze_redis,
    lose_a_commit,
    lose_the_answer_to_a_commit,
)
EMBEDDED = (fill_the_disk,)


def _ready(trial):
    """A process that was killed starts again while other faults strike. This waits for it."""
    site = trial.site

    def all_beat():
        beating = [each.name for each in trial.game.heartbeats.processes()]
        return all(_is_among(service, beating) for service in site.webs + site.workers)

    trial.until(all_beat, "a process does not start")
    return site


def _is_among(service, names):
    return any(name.endswith(f":{service.process.pid}") for name in names)


@contextmanager
def _frozen(*services):
    for service in services:
        os.killpg(service.process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for service in services:
            os.killpg(service.process.pid, signal.SIGCONT)


def _set_clock(trial, service, seconds):
    (trial.site.folder / "skew").write_text(str(seconds))
    (skewed := trial.site.folder / "skewed").write_text("")
    os.kill(service.process.pid, signal.SIGUSR2)
    assert bool(int(trial.until(skewed.read_text, "the clock does not move"))) == bool(seconds)


def _deal(trial):
    """Work for the queue, which only the sweep will tell it of."""
    grid_id, grid = new_id(), deal(lexicon(), 4, Random(trial.rng.random()))
    with trial.game.store.transaction() as transaction:
        transaction.lock(GRID + grid_id).append(GridDealt(now(), grid))
    return grid_id


def _play_on(trial):
    with trial.outage(Part.QUEUE) as began:
        _deal(trial)
        trial.site.player()  # Sign-ups are counted in Redis.
        trial.until_answered(began, "accepted")


@contextmanager
def _queue_outage(trial, of):
    """After the block, waits for the work that it held up."""
    yield
    stock = trial.game.stock
    held_up = set(stock.inventory().unsolved)
    with trial.recovery(of):
        trial.until(lambda: held_up.isdisjoint(stock.inventory().unsolved), "work does not resume")


def _cut(trial, committed):
    milestone = trial.rng.choice([RoundClosed, RoundSettled, RoundStarted])
    done = trial.site.relay.cut(milestone if trial.aimed else WordAccepted, committed)
    trial.until(done.is_set, "no such commit comes")


def _service_returns(trial, of):
    with trial.recovery(of) as began:
        trial.until_answered(began, "accepted")
