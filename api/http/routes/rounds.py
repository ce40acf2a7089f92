"""A round, its results and its solution."""

from flask import Response

from api.errors import granted
from api.http.blueprint import Routes
from api.http.callers import Callers
from api.http.parameters import Paging, Shared, same_url_with
from api.http.responses import as_json, encoded_once
from domain.refusals import Refusal
from infra.queries import results
from infra.queries.results import HaresWords, RoundReport
from infra.queries.views import SolutionView
from infra.store.streams import EventStore

_SOLUTION_KEPT_SECONDS = 86_400
"""Its words never change, but a release may label some of them differently."""


class ReportQuery(Shared, Paging):
    pass


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.get("/api/v1/rounds/<round_id>")
    def report(round_id: str, query: ReportQuery) -> RoundReport | Response:
        """A round and, once it is settled, a page of its results"""
        visit, key = callers.visit(round_id, query.key), callers.secrets.share_key(round_id)
        view, shared_page = granted(results.report(store, visit, key, query.after, same_url_with))
        return encoded_once(shared_page).response(view) if shared_page else as_json(view)

    @routes.get("/api/v1/rounds/<round_id>/solution")
    def solution(round_id: str, query: Shared) -> SolutionView | Response:
        """Every word of a closed round's grid, longest first, slurs aside"""
        if public := results.public_solution(store, round_id):
            response = encoded_once(public).response()
            response.headers["Cache-Control"] = f"public, max-age={_SOLUTION_KEPT_SECONDS}"
            return response
        view = granted(results.solution(store, callers.visit(round_id, query.key)))
        return encoded_once(view).response()

    @routes.get("/api/v1/rounds/<round_id>/hares")
    def hares(round_id: str, query: Shared) -> HaresWords | Refusal:
        """The words of a round's hares, which are as secret as its solution"""
        return results.hare_words(store, callers.visit(round_id, query.key))
