"""The short run: every fault but the slow ones. `make faults` is the long one."""

import pytest

from tests.faults import schedule
from tests.faults.stages import Embedded, Hosted


@pytest.mark.release
@pytest.mark.parametrize(("stage", "passes"), [(Hosted, 1), (Embedded, 2)])
def test_the_promises_hold_through_every_kind_of_fault(tmp_path, stage, passes):
    trial = schedule.run(stage, tmp_path, passes, seed=0)
    assert trial.breaches == []
    modes = {record.events[0].rules.mode for record in trial.evidence.rounds.values()}
    assert {"arena", "room"} < modes
    assert any(trial.evidence.tournaments.values())
    assert any(len(attempts) > 1 for attempts in trial.history.by_submission().values())
