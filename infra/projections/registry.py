"""Every projection. Appending, rebuilding and verifying all walk this one list."""

from typing import Any

from infra.projections.challengers import CHALLENGERS
from infra.projections.exclusions import EXCLUSIONS
from infra.projections.projection import Projection, Source
from infra.projections.ratings import LATEST_RATINGS, RATINGS
from infra.projections.results import RESULTS
from infra.projections.rounds import ROUNDS
from infra.projections.stock import STOCK
from infra.projections.tallies import TALLIES
from infra.store.streams import Transaction

PROJECTIONS: list[Projection[Any]] = [
    STOCK,
    ROUNDS,
    RESULTS,
    EXCLUSIONS,
    TALLIES,
    RATINGS,
    LATEST_RATINGS,
    CHALLENGERS,
]
"""A projection comes after any whose table it reads."""


def sources() -> list[Source[Any]]:
    return list(dict.fromkeys(projection.source for projection in PROJECTIONS))


def made_from(source: Source[Any]) -> list[Projection[Any]]:
    return [projection for projection in PROJECTIONS if projection.source is source]


def update_projections(transaction: Transaction, stream: str) -> None:
    """Bring the tables up to a stream's latest milestone, which has just been appended."""
    following = [each for each in PROJECTIONS if each.follows and stream.startswith(each.follows)]
    milestones = transaction.milestones(stream) if following else []
    for projection in following:
        key = stream.removeprefix(projection.follows or "")
        if projection.update:
            projection.update(transaction, key, milestones)
        else:
            projection.replace(transaction, [key], projection.fold(key, milestones))
