"""The daily challenge: today, a day's ranking, and the days gone by."""

from datetime import date

from pydantic import BaseModel

from api.errors import ApiError
from api.http.blueprint import Routes
from api.http.callers import Callers
from api.http.parameters import Paging, same_url_with
from domain.refusals import Refusal
from infra.queries import daily
from infra.queries.daily import Day, Days, Today
from infra.queries.rankings import Ranking
from infra.queries.views import SolutionView
from infra.store.streams import EventStore


class Before(BaseModel):
    before: date | None = None


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.get("/api/v1/daily")
    def today() -> Today:
        """Today's challenge, with one's attempt and streak"""
        return daily.today(store, callers.viewer())

    @routes.get("/api/v1/daily/days")
    def past(query: Before) -> Days:
        """The days gone by that someone played, latest first"""
        return daily.past_days(store, callers.viewer(), query.before, same_url_with)

    @routes.get("/api/v1/daily/<day>")
    def one_day(day: str) -> Day | Refusal:
        """One day's challenge, with one's attempt"""
        return daily.one_day(store, _date(day), callers.viewer())

    @routes.get("/api/v1/daily/<day>/ranking")
    def ranking(day: str, query: Paging) -> Ranking | Refusal:
        """A day's ranking"""
        viewer = callers.viewer()
        return daily.day_ranking(store, _date(day), viewer, query.after, same_url_with)

    @routes.get("/api/v1/daily/<day>/solution")
    def solution(day: str) -> SolutionView | Refusal:
        """A day's grid and its words, once its last round is over"""
        return daily.day_solution(store, _date(day))


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ApiError("bad_request", "Une date s’écrit AAAA-MM-JJ.") from None
