"""A round, its results and its solution."""

from typing import Annotated

from apiflask import APIBlueprint
from flask import url_for
from pydantic import BaseModel, Field

from api.errors import ApiError
from api.routes.access import visitor
from api.views import RoundView, StandingView, shown
from domain.events import RoundStarted
from domain.grid import Path
from domain.refusals import Refusal
from domain.round import State
from domain.scoring import points
from infra.bootstrap import Game
from infra.results import Line

PAGE = 50


class Paging(BaseModel):
    after: Annotated[int, Field(ge=0, le=2**30)] = 0


class ResultWord(BaseModel):
    key: str
    display: str
    points: int
    cancelled: bool


class ResultView(StandingView):
    words: list[ResultWord]


class RoundReport(RoundView):
    """All but the round itself is null until it is settled."""

    players: int | None = None
    results: list[ResultView] | None = None
    next: str | None = None
    me: ResultView | None = None


class SolutionWord(BaseModel):
    key: str
    points: int
    path: Path
    spellings: tuple[str, ...]
    lemmas: tuple[str, ...]
    common: bool


class SolutionView(BaseModel):
    words: list[SolutionWord]


def blueprint(game: Game) -> APIBlueprint:
    routes = APIBlueprint("rounds", __name__, url_prefix="/api/v1/rounds")

    def find(round_id: str) -> tuple[RoundStarted, State, int | None]:
        start = game.rounds.started(round_id)
        progress = game.results.progress(round_id) if start else None
        if start is None or progress is None:
            raise ApiError(Refusal.UNKNOWN_ROUND)
        return start, *progress

    @routes.get("/<round_id>")
    @routes.input(Paging, location="query", arg_name="paging")
    @routes.output(RoundReport)
    def report(round_id: str, paging: Paging) -> RoundReport:
        """A round and, once it is settled, a page of its results"""
        player = visitor(game.players)
        start, state, players = find(round_id)
        view = RoundReport.of(round_id, start, state, game.clock.now())
        if players is None:
            return view
        own = game.results.of_player(round_id, player.player_id) if player else None
        lines = game.results.page(round_id, paging.after, PAGE)
        results = _present(game, start, [*lines, own] if own else lines, own)
        view.players, view.results = players, results[: len(lines)]
        view.me = results[-1] if own else None
        if paging.after + PAGE < players:
            view.next = url_for(".report", round_id=round_id, after=paging.after + PAGE)
        return view

    @routes.get("/<round_id>/solution")
    @routes.output(SolutionView)
    def solution(round_id: str) -> SolutionView:
        """Every word of a closed round's grid, longest first, slurs aside"""
        start, state, _ = find(round_id)
        if state is State.RUNNING:
            raise ApiError("secret", "La solution reste secrète jusqu’à la fin de la manche.")
        words = game.rounds.solution(start.grid_id).values()
        return SolutionView(
            words=[
                SolutionWord(
                    key=word.key,
                    points=points(word.key, start.scale),
                    path=word.path,
                    spellings=word.spellings,
                    lemmas=word.lemmas,
                    common=word.common,
                )
                for word in sorted(words, key=lambda word: (-len(word.key), word.key))
                if not word.slur
            ]
        )

    return routes


def _present(
    game: Game, start: RoundStarted, lines: list[Line], own: Line | None
) -> list[ResultView]:
    solution = game.rounds.solution(start.grid_id)
    nicknames = game.players.nicknames([line.result.player_id for line in lines])

    def word(line: Line, key: str) -> ResultWord:
        label, display = shown(solution[key], own=line == own)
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
