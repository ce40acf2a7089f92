"""The arena's rankings, and the shape that every ranking has."""

from apiflask import APIBlueprint
from pydantic import BaseModel

from api.errors import ApiError
from api.http.callers import visitor
from api.http.paging import PAGE, Paging
from domain.boards import board, week_of
from domain.days import day_of
from domain.rules import Mode
from infra.bootstrap import Game
from infra.queries.views import StandingView


class Ranked(StandingView):
    rounds: int
    wins: int
    words: int
    best: int


class Ranking(BaseModel):
    players: int
    ranking: list[Ranked]
    next: str | None
    me: Ranked | None


def blueprint(game: Game) -> APIBlueprint:
    routes = APIBlueprint("rankings", __name__, url_prefix="/api/v1/rankings")

    @routes.get("/<period>")
    @routes.input(Paging, location="query", arg_name="paging")
    @routes.output(Ranking)
    def arena(period: str, paging: Paging) -> Ranking:
        """Total points in the arena: `day`, `week` or `all`"""
        today = day_of(game.clock.now())
        periods = {"day": today, "week": week_of(today), "all": None}
        if period not in periods:
            raise ApiError("not_found", "Il y a trois classements : day, week et all.")
        return ranking(game, board(Mode.ARENA, periods[period]), paging)

    return routes


def ranking(game: Game, name: str, paging: Paging) -> Ranking:
    player, rankings = visitor(game.players), game.rankings
    page = rankings.page(name, paging.after, PAGE)
    own = rankings.of_player(player.player_id, [name]).get(name) if player else None
    lines = [*page, (rankings.rank(name, own.score), own)] if own else page
    nicknames = game.players.nicknames([tally.player_id for _, tally in lines])
    rows = [
        Ranked(rank=rank, nickname=nicknames[tally.player_id], **tally._asdict())
        for rank, tally in lines
    ]
    players = rankings.size(name)
    return Ranking(
        players=players,
        ranking=rows[: len(page)],
        next=paging.next(players),
        me=rows[-1] if own else None,
    )
