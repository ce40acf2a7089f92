"""What a visitor may see of a round. This gathers the facts, and `domain.visibility` decides."""

from datetime import date
from typing import NamedTuple

from domain.modes.mode import RoundStatus
from domain.refusals import Refusal
from domain.round.state import State
from domain.visibility import Viewing
from infra.queries import daily, journey
from infra.queries.rounds import round_status, took_part
from infra.queries.views import RoundView
from infra.store.rooms import load_room
from infra.store.streams import EventStore


class Visit(NamedTuple):
    """Who asks about which round, and with what credentials."""

    round_id: str
    player_id: str | None = None
    has_link: bool = False
    is_operator: bool = False


class Access(NamedTuple):
    round: RoundStatus
    viewing: Viewing

    def view(self, now: int) -> RoundView:
        view = RoundView.of(self.round, now)
        # A link to one round is no invitation to its room.
        view.room = view.room if self.viewing.may_share else None
        return view


def to_results(store: EventStore, visit: Visit) -> Access | Refusal:
    access = _access(store, visit)
    if isinstance(access, Access) and not access.viewing.sees_results:
        return Refusal.PRIVATE_ROUND
    return access


def to_replay(store: EventStore, visit: Visit) -> Access | Refusal:
    access = to_results(store, visit)
    if isinstance(access, Access) and access.round.state is State.RUNNING:
        return Refusal.REPLAY_AFTER_ROUND
    return access


def to_solution(store: EventStore, visit: Visit) -> Access | Refusal:
    access = _access(store, visit)
    if isinstance(access, Refusal):
        return access
    return access.round.mode.solution_refusal(access.viewing) or access


def _access(store: EventStore, visit: Visit) -> Access | Refusal:
    status, player_id = round_status(store, visit.round_id), visit.player_id
    if status is None:
        return Refusal.UNKNOWN_ROUND
    occasion = status.start.occasion
    room = load_room(store, occasion.room) if occasion.room else None
    is_insider = bool(
        player_id and (room.lets_see(player_id) if room else player_id == occasion.owner)
    )
    viewing = Viewing(
        audience=status.mode.audience,
        grid_is_spent=(
            daily.is_over(store, date.fromisoformat(occasion.day))
            if occasion.day
            else status.state is not State.RUNNING
        ),
        is_insider=is_insider,
        took_part=bool(
            room and player_id and not is_insider and took_part(store, visit.round_id, player_id)
        ),
        has_link=visit.has_link,
        is_operator=visit.is_operator,
        stars=journey.stars(store, player_id, occasion.level)
        if player_id and occasion.level
        else None,
    )
    return Access(status, viewing)
