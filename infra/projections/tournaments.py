"""The table `tournaments`: each one's times and rounds, and how far it has got."""

from collections.abc import Sequence

from domain.events import Event
from domain.tournament import Tournament
from infra.names import TOURNAMENT_PREFIX
from infra.projections.projection import TOURNAMENT_MILESTONES, Projection, Row
from infra.store.tables import tournaments


def _fold(tournament_id: str, events: Sequence[Event]) -> list[Row]:
    state = Tournament.of(tournament_id, events)
    if state is None:
        return []
    return [
        state._asdict()
        | {
            "round_ids": " ".join(state.round_ids),
            "called_off": state.called_off and state.called_off.value,
            "pending": state.is_under_way or (state.is_planned and state.on_demand),
            "last_round_id": state.round_ids[-1] if state.round_ids and state.is_over else None,
        }
    ]


TOURNAMENTS = Projection(
    tournaments.c.tournament_id, TOURNAMENT_MILESTONES, _fold, follows=TOURNAMENT_PREFIX
)
