"""What a visitor may see of a round. This gathers the facts, and `domain.visibility` decides."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from domain.modes.mode import RoundStatus
from domain.places import Place, place_of
from domain.refusals import Refusal
from domain.round.state import State
from domain.visibility import Viewing
from infra.queries import challenges, daily, journey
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

    @property
    def place(self) -> Place | None:
        """Where the round's names are read."""
        place = place_of(self.round.start.occasion)
        return place and place._replace(from_outside=not self.viewing.sees_names)

    def view(self, now: int) -> RoundView:
        view = RoundView.of(self.round, now)
        # A link to one round is no invitation to its room.
        view.room = view.room if self.viewing.may_share else None
        if (place := self.place) and place.is_homework and place.from_outside:
            view.challenge = None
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
    viewing = Viewing(
        audience=status.mode.audience,
        grid_is_spent=status.state is not State.RUNNING,
        is_insider=player_id is not None and player_id == occasion.owner,
        has_link=visit.has_link,
        is_operator=visit.is_operator,
    )
    if occasion.day:
        viewing = replace(
            viewing, grid_is_spent=daily.is_over(store, date.fromisoformat(occasion.day))
        )
    if occasion.level and player_id:
        viewing = replace(viewing, stars=journey.stars(store, player_id, occasion.level))
    if occasion.room and player_id and (room := load_room(store, occasion.room)):
        is_inside = room.lets_see(player_id)
        was_there = not is_inside and took_part(store, visit.round_id, player_id)
        viewing = replace(viewing, is_insider=is_inside, took_part=was_there)
    if occasion.challenge and (challenge := challenges.load_challenge(store, occasion.challenge)):
        viewing = replace(
            viewing,
            # Only the challenge's page gives away the ids of its rounds.
            has_link=True,
            grid_is_spent=challenges.is_spent(store, challenge),
            is_challenger=player_id in (challenge.opened.creator, *challenge.attempts),
            is_confided_in=challenges.confides_in(store, challenge, player_id),
        )
    return Access(status, viewing)
