"""A round's results and replay, to open in a spreadsheet."""

from collections.abc import Iterator, Sequence
from typing import Any

from apiflask import APIBlueprint
from flask import Response

from api.errors import ApiError
from api.http.paging import PAGE
from api.http.routes.replay import STEPS_A_PAGE
from api.http.routes.rounds import ResultView, present
from api.http.spreadsheet import Cell, french_csv
from domain.events import RoundStarted
from domain.refusals import Refusal
from infra.bootstrap import Game
from infra.queries.access import Shared, see_replay
from infra.queries.replays import Replays, StepView

_RESULTS = ("Rang", "Pseudo", "Score", "Nombre de mots", "Mots", "Mots annulés", "Identifiant")
_REPLAY = ("Secondes", "Pseudo", "Verdict", "Mot", "Points", "Score", "Cases", "Identifiant")
_VERDICTS = {
    "accepted": "accepté",
    "late": "trop tard",
    "not_letters": "pas que des lettres",
    "too_short": "trop court",
    "not_in_grid": "hors de la grille",
    "not_a_word": "inconnu",
    "duplicate": "déjà trouvé",
    "cancelled": "annulé",
    "disqualified": "disqualification",
}
_CSV: Any = {
    200: {"description": "A table", "content": {"text/csv": {"schema": {"type": "string"}}}}
}


def blueprint(game: Game, replays: Replays) -> APIBlueprint:
    routes = APIBlueprint("tables", __name__, url_prefix="/api/v1/rounds/<round_id>")

    @routes.get("/results.csv")
    @routes.input(Shared, location="query", arg_name="query")
    @routes.doc(responses=_CSV)
    def results(round_id: str, query: Shared) -> Response:
        """A settled round's results, as CSV"""
        sight = see_replay(game, round_id, query.key)
        if sight.players is None:
            raise ApiError(Refusal.NOT_SETTLED)
        lines = (
            game.results.page(round_id, after, PAGE) for after in range(0, sight.players, PAGE)
        )
        pages = (map(_result_row, present(game, sight.start, page, sight.viewer)) for page in lines)
        return _download(f"resultats-{round_id}", french_csv(_RESULTS, pages))

    @routes.get("/replay.csv")
    @routes.input(Shared, location="query", arg_name="query")
    @routes.doc(responses=_CSV)
    def replay(round_id: str, query: Shared) -> Response:
        """A finished round's steps, as CSV"""
        sight = see_replay(game, round_id, query.key)
        recording = replays.of(round_id, sight.start)
        steps = recording.replay.steps
        chunks = (steps[n : n + STEPS_A_PAGE] for n in range(0, len(steps), STEPS_A_PAGE))
        views = (replays.show(recording, chunk, sight.viewer) for chunk in chunks)
        pages = ([_step_row(sight.start, step) for step in page] for page in views)
        return _download(f"manche-{round_id}", french_csv(_REPLAY, pages))

    return routes


def _result_row(result: ResultView) -> Sequence[Cell]:
    counted, cancelled = (
        [word.display for word in result.words if word.cancelled == struck]
        for struck in (False, True)
    )
    words = len(counted), ", ".join(counted), ", ".join(cancelled)
    return result.rank, result.nickname, result.score, *words, result.player_id


def _step_row(start: RoundStarted, step: StepView) -> Sequence[Cell]:
    # Cells are named as on a chessboard: a list of numbers would be read as a date.
    places = (divmod(cell, start.grid.size) for cell in step.path or ())
    cells = " ".join(f"{'ABCDE'[column]}{row + 1}" for row, column in places)
    what = _VERDICTS[step.verdict], step.display, step.points, step.score, cells
    return (step.at - start.at) / 1000, step.nickname, *what, step.player_id


def _download(name: str, content: Iterator[bytes]) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(content, mimetype="text/csv", headers=headers)
