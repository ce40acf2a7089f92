"""Which faults strike which deployment, and in what order."""

from random import Random

from tests.faults import of_processes, of_the_queue, of_the_store
from tests.faults.stages import Embedded, Hosted
from tests.faults.trial import Trial
from tests.support.store import open_store

FAULTS = {
    Embedded: [of_the_store.fill_the_disk],
    Hosted: [
        of_processes.kill_a_web_process,
        of_processes.freeze_a_web_process,
        of_processes.kill_a_worker_mid_settlement,
        of_processes.skew_a_clock,
        of_the_queue.deliver_tasks_twice,
        of_the_queue.freeze_the_workers,
        of_the_queue.flush_redis,
        of_the_queue.restart_redis,
        of_the_store.restart_postgres,
        of_the_queue.freeze_redis,
        of_the_store.lose_a_commit,
        of_the_store.lose_the_answer_to_a_commit,
    ],
}


def run(stage, folder, passes, seed):
    """Every fault once in each pass, in a seeded order, and aimed at a close every other time."""
    order, faults = Random(seed), list(enumerate(FAULTS[stage]))
    with stage(folder) as site, open_store(folder, site.database_url) as store:
        trial = Trial(site, store, seed)
        with trial.crowd():
            for number in range(passes):
                for place, fault in order.sample(faults, len(faults)):
                    trial.strike(fault, aimed=(number + place) % 2 == 0)
        trial.conclude()
    return trial
