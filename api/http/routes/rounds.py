"""A round, its results and its solution."""

from functools import lru_cache

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel

from api.cache import Cache
from api.http.paging import PAGE, Paging
from api.http.responses import Prepared, as_json
from domain.events import RoundStarted
from domain.scoring import points
from infra.bootstrap import Game
from infra.queries.access import Shared, see_round, see_solution
from infra.queries.results import Line
from infra.queries.views import RoundView, SolutionView, StandingView, shown

CROWD = 200


class ReportQuery(Shared, Paging):
    pass


class ResultWord(BaseModel):
    key: str
    display: str
    spellings: tuple[str, ...]
    points: int
    cancelled: bool


class ResultView(StandingView):
    words: list[ResultWord]


class _Page(BaseModel):
    results: list[ResultView]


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

    def page(round_id: str, start: RoundStarted, after: int, viewer: str | None) -> _Page:
        lines = game.results.page(round_id, after, PAGE)
        return _Page(results=present(game, start, lines, viewer))

    def holds_a_slur(line: Line | None, start: RoundStarted) -> bool:
        words = game.rounds.solution(start.grid_id)
        return line is not None and any(words[key].slur for key in line.result.keys)

    # A crowd asks for its first page all at once, so it is made once a second at most.
    crowds_pages = Cache[tuple[str, RoundStarted, int], Prepared](
        lambda key: Prepared(page(*key[:2], after=0, viewer=None))
    )

    @lru_cache(maxsize=32)
    def solution_of(start: RoundStarted) -> Prepared:
        words = game.rounds.solution(start.grid_id)
        return Prepared(SolutionView.of(start.grid, words, start.scale))

    @routes.get("/<round_id>")
    @routes.input(ReportQuery, location="query", arg_name="query")
    @routes.output(RoundReport)
    def report(round_id: str, query: ReportQuery) -> Response:
        """A round and, once it is settled, a page of its results"""
        sight, now = see_round(game, round_id, query.key), game.clock.now()
        view = RoundReport(**dict(sight.view(now)))
        view.share_key, view.solution_open = sight.share_key, sight.solution_open
        if sight.players is None:
            return as_json(view)
        view.players, view.next = sight.players, query.next(sight.players)
        own = game.results.of_player(round_id, sight.viewer) if sight.viewer else None
        if own:
            [view.me] = present(game, sight.start, [own], sight.viewer)
        elif sight.viewer:
            view.disqualified = sight.viewer in game.rounds.disqualified(round_id)
        # The shared page masks every slur, which its finder may read.
        if sight.players > CROWD and query.after == 0 and not holds_a_slur(own, sight.start):
            crowds_pages.forget_idle()
            return crowds_pages.get((round_id, sight.start, now // 1000)).response(view)
        view.results = page(round_id, sight.start, query.after, sight.viewer).results
        return as_json(view)

    @routes.get("/<round_id>/solution")
    @routes.input(Shared, location="query", arg_name="query")
    @routes.output(SolutionView)
    def solution(round_id: str, query: Shared) -> Response:
        """Every word of a closed round's grid, longest first, slurs aside"""
        return solution_of(see_solution(game, round_id, query.key).start).response()

    return routes


def present(
    game: Game, start: RoundStarted, lines: list[Line], viewer: str | None
) -> list[ResultView]:
    solution = game.rounds.solution(start.grid_id)
    nicknames = game.players.nicknames(
        [line.result.player_id for line in lines], start.occasion.room
    )

    def word(line: Line, key: str) -> ResultWord:
        label, display = shown(solution[key], own=line.result.player_id == viewer)
        return ResultWord(
            key=label,
            display=display,
            spellings=solution[key].spellings if label == key else (display,),
            points=points(key, start.scale),
            cancelled=key in line.cancelled,
        )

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
