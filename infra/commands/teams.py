"""The rules of a room's teams, given the ratings and the chance that they need."""

from collections.abc import Collection, Sequence
from functools import partial

from sqlalchemy import bindparam, select

from domain.events import Event, RoomRoundStarted, ScheduledMatchBegan
from domain.rating import PARAMETERS, VERSION
from domain.room import teams
from domain.room.decide import Decision, Request
from domain.teams import Ratings
from infra.store.streams import Transaction
from infra.store.tables import latest_ratings, players

_RATINGS = (
    select(players.c.player_id, latest_ratings.c.value)
    .outerjoin_from(players, latest_ratings, latest_ratings.c.player_id == players.c.player_id)
    .where(players.c.player_id.in_(bindparam("players", expanding=True)), ~players.c.bot)
)


def draw(transaction: Transaction, request: Request, at_random: bool) -> Decision:
    return teams.draw(request, at_random, partial(_ratings, transaction), transaction.chance)


def assign(transaction: Transaction, request: Request, player_id: str, team: int) -> Decision:
    return teams.assign(request, player_id, team, partial(_ratings, transaction))


def with_teams_filled(
    transaction: Transaction, request: Request, events: Sequence[Event]
) -> Sequence[Event]:
    """Any decision may leave someone in need of a team. A round's start stays the last event."""
    after = request._replace(room=request.room.after(events)) if events else request
    if not after.room.options.teams:
        return events
    begins_by_itself = any(isinstance(event, ScheduledMatchBegan) for event in events)
    afresh = begins_by_itself and teams.are_lopsided(request)
    filled = teams.fill(after, partial(_ratings, transaction), transaction.chance, afresh)
    return sorted([*events, *filled], key=lambda event: isinstance(event, RoomRoundStarted))


def _ratings(transaction: Transaction, player_ids: Collection[str]) -> Ratings:
    """Someone who has none is taken for a newcomer to the arena."""
    rows, usual = transaction.rows(_RATINGS, players=list(player_ids)), PARAMETERS[VERSION].newcomer
    return {who: usual.value if value is None else value for who, value in rows}
