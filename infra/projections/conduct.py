"""The table `conduct`: who is set aside, banned or under a locked name, and who has a case."""

from collections.abc import Sequence

from domain.conduct import Conduct
from domain.events import Event
from infra.names import CONDUCT_PREFIX
from infra.projections.projection import CONDUCT_MILESTONES, Projection, Row
from infra.store.tables import conduct


def _fold(player_id: str, events: Sequence[Event]) -> list[Row]:
    state = Conduct.of(events)
    return [
        {
            "player_id": player_id,
            "set_aside": state.set_aside is not None,
            "banned_at": state.banned_at,
            "unranked": state.is_unranked,
            "name_locked": state.name_locked,
            "case_opened_at": state.case_opened_at,
            "gravity": state.gravity,
        }
    ]


CONDUCT = Projection(conduct.c.player_id, CONDUCT_MILESTONES, _fold, follows=CONDUCT_PREFIX)
