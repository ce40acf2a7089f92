"""Faults of one process. Each makes sure that it has bitten."""

import os
import signal
import time

from domain.events import RoundSettled
from infra.names import ROUND_PREFIX
from infra.ops.round_details import attempts_at
from tests.faults import dying_packer
from tests.faults.history import now
from tests.faults.trial import pid_of
from tests.support.held_settlement import holding_settlements


def kill_a_web_process(trial):
    web = trial.rng.choice(trial.in_full_strength().webs)
    trial.take_aim()
    web.kill()
    web.start()


def freeze_a_web_process(trial):
    web = trial.rng.choice(trial.in_full_strength().webs)
    trial.take_aim()
    with web.process.frozen():
        # Less than players wait; more; and more than the database lets a transaction idle.
        time.sleep(trial.rng.choice([0.8, 0.8, 2.5, 6]))


def kill_a_worker_mid_settlement(trial):
    """Always at a close, with its settlement written and not committed."""
    site = trial.in_full_strength()
    with holding_settlements(site.database_url) as caught:
        round_id = trial.until(caught, "no settlement begins")
        # The one that is caught, and any other that is racing it.
        pids = {pid_of(each.worker) for each in attempts_at(trial.store, round_id)}
        workers = [worker for worker in site.workers if worker.process.pid in pids]
        for worker in workers:
            worker.kill()
        assert workers
        assert not trial.store.of_kinds(ROUND_PREFIX + round_id, RoundSettled)
    for worker in workers:
        worker.start()
    with trial.recovery("workers"):
        trial.until(
            lambda: trial.store.of_kinds(ROUND_PREFIX + round_id, RoundSettled), "unsettled"
        )


def kill_a_packer(trial):
    """It leaves rounds packed, half packed and unpacked, to late words and the next faults."""

    def dies():
        point = trial.rng.choice(dying_packer.STATEMENTS), trial.rng.randint(1, 8)
        packer = trial.site.spawn([*dying_packer.COMMAND, *point], {})
        assert packer.wait() in (0, -signal.SIGKILL), packer
        return packer.wait() != 0

    trial.take_aim()
    trial.until(dies, "there is never enough to pack")


def skew_a_clock(trial):
    """It stays wrong through the faults that follow, until its process is killed."""
    site = trial.in_full_strength()
    service = trial.rng.choice(site.services)
    seconds = trial.rng.choice([-1, 1]) * trial.rng.randint(4, 30)
    (site.folder / "skew").write_text(str(seconds))
    (skewed := site.folder / "skewed").write_text("")
    trial.take_aim()
    os.kill(service.process.pid, signal.SIGUSR2)
    assert int(trial.until(skewed.read_text, "the clock does not move")) != 0
    trial.until_answered(now(), "accepted")
