"""Every projection. Appending, rebuilding and verifying all walk this one list."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from domain.events import Event
from infra.projections.challengers import CHALLENGERS
from infra.projections.challenges import CHALLENGES
from infra.projections.clubs import CLUBS
from infra.projections.conduct import CONDUCT
from infra.projections.exclusions import EXCLUSIONS
from infra.projections.memberships import MEMBERSHIPS
from infra.projections.placings import PLACINGS
from infra.projections.projection import Projection, Source
from infra.projections.ratings import LATEST_RATINGS, RATINGS
from infra.projections.recounts import RECOUNTS_DUE
from infra.projections.results import RESULTS
from infra.projections.rounds import ROUNDS
from infra.projections.stock import STOCK
from infra.projections.tallies import TALLIES
from infra.projections.tournaments import TOURNAMENTS
from infra.projections.withheld import WITHHELD
from infra.store.streams import Transaction

PROJECTIONS: list[Projection[Any]] = [
    STOCK,
    ROUNDS,
    RESULTS,
    EXCLUSIONS,
    WITHHELD,
    TALLIES,
    RATINGS,
    LATEST_RATINGS,
    TOURNAMENTS,
    PLACINGS,
    CHALLENGES,
    CHALLENGERS,
    MEMBERSHIPS,
    CLUBS,
    CONDUCT,
    RECOUNTS_DUE,
]
"""A projection comes after any whose table it reads."""


def sources() -> list[Source[Any]]:
    return list(dict.fromkeys(projection.source for projection in PROJECTIONS))


def made_from(source: Source[Any]) -> list[Projection[Any]]:
    return [projection for projection in PROJECTIONS if projection.source is source]


def update_projections(transaction: Transaction, stream: str, new: Sequence[Event]) -> None:
    """Bring the tables up to the milestones that have just been appended to a stream."""
    milestones = cache(lambda: transaction.milestones(stream))
    for projection in PROJECTIONS:
        if projection.follows and stream.startswith(projection.follows):
            key = stream.removeprefix(projection.follows)
            if projection.apply:
                projection.apply(transaction, key, new)
            elif projection.update:
                projection.update(transaction, key, milestones())
            else:
                projection.replace(transaction, [key], projection.fold(key, milestones()))
