"""The table `exclusions`: those who were disqualified from a round, or removed during it."""

from collections.abc import Sequence

from domain.events import Event, PlayerRemoved, Settlement
from domain.round.rulings import Rulings
from infra.names import ROUND_PREFIX
from infra.projections.projection import ROUND_MILESTONES, Projection, Row
from infra.store.tables import exclusions


def _fold(round_id: str, milestones: Sequence[Event]) -> list[Row]:
    rulings = Rulings.among(milestones)
    out = {event.player_id for event in milestones if isinstance(event, PlayerRemoved)}
    out.update(filter(rulings.disqualifies, rulings.grounds))
    counts = [event for event in milestones if out and isinstance(event, Settlement)]
    last_result = {
        each.player_id: each
        for count in counts
        for each in count.results + count.withheld
        if each.player_id in out
    }
    counted = {each.player_id for each in counts[-1].results} if counts else set()
    return [
        {
            "round_id": round_id,
            "player_id": player_id,
            "disqualified": rulings.disqualifies(player_id),
            "score": last_result[player_id].score if player_id in last_result else 0,
            "found": " ".join(last_result[player_id].keys) if player_id in last_result else "",
        }
        for player_id in sorted(out - counted)
    ]


EXCLUSIONS = Projection(exclusions.c.round_id, ROUND_MILESTONES, _fold, follows=ROUND_PREFIX)
