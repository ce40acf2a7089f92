"""Faults of the database. Players are told, and service returns by itself."""

import signal
import time

from domain.events import RoundClosed, RoundSettled, RoundStarted, WordAccepted
from tests.faults.history import TRY_AGAIN, Part, now


def restart_postgres(trial):
    postgres = trial.in_full_strength().postgres
    trial.take_aim()
    # SIGQUIT is a crash: the next start replays the write-ahead log.
    postgres.process.stop(trial.rng.choice([signal.SIGINT, signal.SIGQUIT]))
    postgres.stop()
    with trial.outage(Part.DATABASE) as began:
        trial.until_answered(began, *TRY_AGAIN)
    postgres.start()
    trial.store.database.close()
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


def _cut(trial, committed):
    milestone = trial.rng.choice([RoundClosed, RoundSettled, RoundStarted])
    done = trial.site.relay.cut(milestone if trial.aimed else WordAccepted, committed)
    trial.until(done.is_set, "no such commit comes")


def _service_returns(trial, of):
    with trial.recovery(of) as began:
        trial.until_answered(began, "accepted")
