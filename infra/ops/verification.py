"""How far the workers have come in verifying settled rounds, which they do as they pack them."""

from pydantic import BaseModel
from sqlalchemy import func, select

from infra.store.streams import EventStore
from infra.store.tables import packs_due

_OLDEST = select(packs_due).order_by(packs_due.c.since).limit(1)
_DIFFERING = select(func.count()).select_from(packs_due).filter_by(differs=True)


class Verification(BaseModel):
    until: int
    """Every earlier settlement has been recomputed from its events, and agreed or was accepted."""
    differing: int
    """How many streams are left unpacked for a difference."""
    oldest_differing: str | None
    """The name of one, such as round-ID."""


def verification(store: EventStore) -> Verification:
    now = store.clock.now()
    waiting, differing = (store.rows(_OLDEST.filter_by(differs=each)) for each in (False, True))
    return Verification(
        until=min([now, *(row.since for row in (*waiting, *differing))]),
        differing=store.rows(_DIFFERING)[0][0],
        oldest_differing=differing[0].stream if differing else None,
    )
