"""A running round's leaderboard, as its players are sent it and as watchers read it."""

from pydantic import BaseModel

from domain.places import Place
from domain.round.standings import Standings
from infra.queries.teams import TeamView
from infra.queries.views import StandingView, with_nicknames
from infra.store.streams import EventStore

TOP = 10


class Leaderboard(BaseModel):
    round_id: str
    version: int
    players: int
    top: list[StandingView]
    scores: list[tuple[int, int]]
    teams: list[TeamView] = []


def leaderboard(
    store: EventStore, round_id: str, standings: Standings, place: Place | None = None
) -> Leaderboard:
    named = with_nicknames(store.database, standings.top(TOP), place)
    scores = standings.players_by_score()
    return Leaderboard(
        round_id=round_id,
        version=standings.version,
        players=sum(players for _, players in scores),
        top=named,
        scores=scores,
    )
