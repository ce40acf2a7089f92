"""Training: a new grid of either size, with hints and no timer."""

from domain.modes.mode import Mode, Plan
from domain.rules import Occasion

TRAINING = Mode(
    name="training",
    plan=lambda request, _facts: Plan(Occasion(owner=request.player_id)),
    sizes=(4, 5),
    timed=False,
    gives_hints=True,
)
