"""A round, its results and its solution."""

from apiflask import APIBlueprint
from pydantic import BaseModel

from api.routes.paging import PAGE, Paging
from api.routes.sight import Shared, Sight, see_round, see_solution
from api.views import RoundView, SolutionView, StandingView, shown
from domain.scoring import points
from infra.bootstrap import Game
from infra.results import Line


class ReportQuery(Shared, Paging):
    pass


class ResultWord(BaseModel):
    key: str
    display: str
    points: int
    cancelled: bool


class ResultView(StandingView):
    words: list[ResultWord]


class RoundReport(RoundView):
    """From `players` on, fields are null until the round is settled."""

    share_key: str | None = None
    solution_open: bool = False
    disqualified: bool = False
    players: int | None = None
    results: list[ResultView] | None = None
    next: str | None = None
    me: ResultView | None = None


def blueprint(game: Game) -> APIBlueprint:
    routes = APIBlueprint("rounds", __name__, url_prefix="/api/v1/rounds")

    @routes.get("/<round_id>")
    @routes.input(ReportQuery, location="query", arg_name="query")
    @routes.output(RoundReport)
    def report(round_id: str, query: ReportQuery) -> RoundReport:
        """A round and, once it is settled, a page of its results"""
        sight = see_round(game, round_id, query.key)
        view = RoundReport(**dict(sight.view(game.clock.now())))
        view.share_key, view.solution_open = sight.share_key, sight.solution_open
        if sight.players is not None:
            own = game.results.of_player(round_id, sight.viewer) if sight.viewer else None
            lines = game.results.page(round_id, query.after, PAGE)
            results = present(game, sight, [*lines, own] if own else lines)
            view.players, view.results = sight.players, results[: len(lines)]
            view.next, view.me = query.next(sight.players), results[-1] if own else None
            if sight.viewer and not own:
                view.disqualified = sight.viewer in game.rounds.disqualified(round_id)
        return view

    @routes.get("/<round_id>/solution")
    @routes.input(Shared, location="query", arg_name="query")
    @routes.output(SolutionView)
    def solution(round_id: str, query: Shared) -> SolutionView:
        """Every word of a closed round's grid, longest first, slurs aside"""
        start = see_solution(game, round_id, query.key).start
        return SolutionView.of(start.grid, game.rounds.solution(start.grid_id), start.scale)

    return routes


def present(game: Game, sight: Sight, lines: list[Line]) -> list[ResultView]:
    start = sight.start
    solution = game.rounds.solution(start.grid_id)
    nicknames = game.players.nicknames(
        [line.result.player_id for line in lines], start.occasion.room
    )

    def word(line: Line, key: str) -> ResultWord:
        label, display = shown(solution[key], own=line.result.player_id == sight.viewer)
        worth, cancelled = points(key, start.scale), key in line.cancelled
        return ResultWord(key=label, display=display, points=worth, cancelled=cancelled)

    return [
        ResultView(
            player_id=line.result.player_id,
            nickname=nicknames[line.result.player_id],
            rank=line.result.rank,
            score=line.result.score,
            words=[word(line, key) for key in line.result.keys],
        )
        for line in lines
    ]
