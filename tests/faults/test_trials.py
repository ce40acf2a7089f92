"""The short run: every kind of fault. `make faults` is the long one."""

import pytest

from tests.faults import faults, trial
from tests.faults.stages import Embedded, Hosted


@pytest.mark.parametrize(
    ("stage", "kinds", "passes"),
    [(Hosted, faults.HOSTED, 1), (Embedded, faults.EMBEDDED, 2)],
    ids=["hosted", "embedded"],
)
def test_the_promises_hold_through_every_kind_of_fault(tmp_path, stage, kinds, passes):
    outcome = trial.run(stage(tmp_path), kinds, passes, seed=0)
    assert outcome.breaches == []
    assert any(len(attempts) > 1 for attempts in outcome.history.by_submission().values())
