"""The table `exclusions`: those who took part in a round, and were taken out of its results."""

from collections.abc import Sequence

from domain.events import Event, PlayerDisqualified, PlayerReinstated, PlayerRemoved, Settlement
from infra.names import ROUND_PREFIX
from infra.projections.projection import ROUND_MILESTONES, Projection, Row
from infra.store.tables import exclusions


def _fold(round_id: str, milestones: Sequence[Event]) -> list[Row]:
    rulings = PlayerRemoved | PlayerDisqualified | PlayerReinstated
    latest = {event.player_id: event for event in milestones if isinstance(event, rulings)}
    counts = [event.results for event in milestones if latest and isinstance(event, Settlement)]
    last_result = {
        each.player_id: each for count in counts for each in count if each.player_id in latest
    }
    counted = {each.player_id for each in counts[-1]} if counts else set()
    return [
        {
            "round_id": round_id,
            "player_id": player_id,
            "disqualified": isinstance(ruling, PlayerDisqualified),
            "score": last_result[player_id].score if player_id in last_result else 0,
            "found": " ".join(last_result[player_id].keys) if player_id in last_result else "",
        }
        for player_id, ruling in latest.items()
        if player_id not in counted
    ]


EXCLUSIONS = Projection(exclusions.c.round_id, ROUND_MILESTONES, _fold, follows=ROUND_PREFIX)
