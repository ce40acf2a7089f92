"""The teams' table as clients are shown it: for a match, a round, or an instant of one."""

from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from domain.events import RoundStarted
from domain.match import Match
from domain.round.standings import Total
from domain.teams import NAMES, Lineup, TeamStanding, team_standings
from infra.queries.match_counts import count_of, edition_of
from infra.queries.views import DOCUMENTED
from infra.store.rooms import load_room
from infra.store.streams import EventStore

_MOST_MEMBERS = 32
"""Shared among the teams of a table that goes to a whole room: what a big screen has room for."""


class TeamView(BaseModel):
    model_config = DOCUMENTED

    team: int
    name: str
    rank: int
    total: float
    """To the hundredth. `rank` comes from the exact one."""
    scores: list[float | None]
    """In each round: the mean of its members who played, or null if none did."""
    players: int
    """How many played for it."""
    members: list[tuple[str, int]]
    """Their ids and the points that they brought, best first. Only a match's page has them all."""


def team_views(table: Sequence[TeamStanding], whole: bool = False) -> list[TeamView]:
    most = None if whole or not table else _MOST_MEMBERS // len(table)
    return [
        TeamView(
            **row._replace(members=row.members[:most])._asdict(),
            name=NAMES[row.team - 1],
            players=len(row.members),
        )
        for row in table
    ]


def lineup_of(store: EventStore, round_id: str, start: RoundStarted) -> Lineup:
    room = load_room(store, code) if (code := start.occasion.room) else None
    return room.lineups.get(round_id, ()) if room else ()


def teams_with(lineup: Lineup, totals: Mapping[str, Total]) -> list[TeamView]:
    """At an instant of a round, from the totals of those who play it."""
    scores = {who: total.score for who, total in totals.items()} if lineup else {}
    return team_views(team_standings(len(lineup), [(lineup, scores)]))


def teams_in_round(store: EventStore, round_id: str, start: RoundStarted) -> list[TeamView]:
    """At its count, which is that of a match of one round."""
    if not (lineup := lineup_of(store, round_id, start)):
        return []
    match = Match((round_id,), 1, teams=len(lineup), lineups=(lineup,))
    return team_views(count_of(store, edition_of(store, match)).teams)
