"""What fair play tells a player about themselves."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic import BaseModel
from sqlalchemy import select

from domain.conduct import Conduct, Review
from domain.fair_play.findings import french
from infra.projections.withheld import EVIDENCE
from infra.store.conduct import holds_of, load_conduct
from infra.store.streams import EventStore
from infra.store.tables import withheld

_WHAT_IT_MEANS = french(
    "Tu peux jouer et voir tes scores, mais les autres ne te voient plus : ni dans les résultats, "
    "ni dans les classements de l’arène et du défi du jour."
)
_AFTER_HOLDS = "Trois de tes manches ont été retenues en trente jours."
_BY_A_MODERATOR = "La modération a mis tes résultats à l’écart."


class Explanation(BaseModel):
    reasons: list[str]
    """Whole sentences, in French."""
    review: Review
    """While it is `possible`, `POST /me/review` asks for one."""


class OwnConduct(BaseModel):
    set_aside: Explanation | None
    held_rounds: list[str]
    """Their ids, latest first."""
    name_locked: bool


class Told(NamedTuple):
    held: Explanation | None = None
    set_aside: Explanation | None = None


def own_conduct(store: EventStore, player_id: str) -> OwnConduct:
    conduct = load_conduct(store, player_id)
    holds = conduct.still_held(holds_of(store, player_id))
    return OwnConduct(
        set_aside=_why_set_aside(conduct),
        held_rounds=sorted(holds, key=holds.__getitem__, reverse=True),
        name_locked=conduct.name_locked,
    )


def told_in(store: EventStore, round_id: str, player_ids: Collection[str]) -> dict[str, Told]:
    """For those of these players whose result in a round is withheld: why."""
    query = (
        select(withheld).filter_by(round_id=round_id).where(withheld.c.player_id.in_(player_ids))
    )
    told = {}
    for row in store.rows(query):
        conduct = load_conduct(store, row.player_id)
        reasons = [each.notice for each in EVIDENCE.validate_json(row.evidence)]
        held = (
            Explanation(reasons=reasons, review=conduct.review(row.ended_at)) if row.held else None
        )
        told[row.player_id] = Told(held, _why_set_aside(conduct))
    return told


def _why_set_aside(conduct: Conduct) -> Explanation | None:
    if not (decision := conduct.set_aside):
        return None
    cause = _AFTER_HOLDS if decision.automatic else _BY_A_MODERATOR
    return Explanation(reasons=[cause, _WHAT_IT_MEANS], review=conduct.review(decision.at))
