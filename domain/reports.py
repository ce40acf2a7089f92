"""What players report of one another. A report only ever opens a case."""

from enum import StrEnum

from domain.days import DAY

COUNTS_ONCE_IN = 30 * DAY
"""Even once its case is closed, the same report is not taken again for this long."""
MOST_GRAVITY, HALF_OF_IT_AT = 2.0, 4.0
"""Reports of total weight W add 2 W / (W + 4) to a case: no crowd outweighs one held run."""


class ReportReason(StrEnum):
    CHEATING = "cheating"
    NAME = "name"


def weight(upheld: int, dismissed: int) -> float:
    """From what came of its author's earlier reports."""
    return min(max((1 + upheld) / (1 + dismissed), 0.25), 4.0)
