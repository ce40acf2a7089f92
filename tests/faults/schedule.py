"""Which faults strike which deployment, and in what order."""

import sys
from itertools import cycle
from random import Random

from tests.faults import of_clients, of_processes, of_silence, of_the_queue, of_the_store
from tests.faults.stages import Embedded, Hosted
from tests.faults.trial import Trial
from tests.support.store import open_store

FAULTS = {
    Embedded: [of_the_store.fill_the_disk, of_processes.kill_a_packer],
    Hosted: [
        of_processes.kill_a_web_process,
        of_processes.freeze_a_web_process,
        of_processes.kill_a_worker_mid_settlement,
        of_processes.kill_a_packer,
        of_processes.skew_a_clock,
        of_the_queue.deliver_tasks_twice,
        of_the_queue.freeze_the_workers,
        of_the_queue.flush_redis,
        of_the_queue.restart_redis,
        of_the_store.restart_postgres,
        of_the_queue.freeze_redis,
        of_the_store.lose_a_commit,
        of_the_store.lose_the_answer_to_a_commit,
        of_clients.ban_a_player,
        of_clients.set_a_player_aside,
        # Only Linux can set another process's limits.
        *([of_clients.use_up_the_descriptors] if sys.platform == "linux" else []),
    ],
}
SLOW_FAULTS = {
    Hosted: [
        of_silence.freeze_postgres,
        of_silence.stop_while_postgres_is_frozen,
        of_silence.partition_from_postgres,
        of_silence.partition_from_redis,
    ]
}
"""Only in the long run, and there in every fourth pass."""
LAST_FAULTS = {Hosted: [of_clients.send_rude_clients]}
"""At the end of each pass, where no killed process can hide what they left behind."""


def run(stage, folder, passes, seed, slow=False):
    """Every fault once in each pass, in a seeded order, and aimed at a close every other time."""
    order, last = Random(seed), LAST_FAULTS.get(stage, [])
    slow_faults = SLOW_FAULTS.get(stage, []) if slow else []
    everything = FAULTS[stage] + slow_faults + last
    aims = {fault: cycle([n % 2 == 0, n % 2 == 1]) for n, fault in enumerate(everything)}
    with stage(folder) as site, open_store(folder, site.database_url) as store:
        trial = Trial(site, store, seed)
        with trial.crowd():
            for number in range(passes):
                faults = FAULTS[stage] + (slow_faults if number % 4 == 0 else [])
                for fault in order.sample(faults, len(faults)) + last:
                    trial.strike(fault, aimed=next(aims[fault]))
        trial.conclude()
    return trial
