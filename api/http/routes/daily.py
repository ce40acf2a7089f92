"""The daily challenge: today, a day's ranking, and the days gone by."""

from datetime import date

from apiflask import APIBlueprint
from pydantic import BaseModel

from api.errors import ApiError, granted
from api.http.callers import Callers
from api.http.parameters import Paging, same_url_with
from infra.queries import daily
from infra.queries.daily import Day, Days, Today
from infra.queries.rankings import Ranking
from infra.queries.views import SolutionView
from infra.store.streams import EventStore


class Before(BaseModel):
    before: date | None = None


def blueprint(store: EventStore, callers: Callers) -> APIBlueprint:
    routes = APIBlueprint("daily", __name__, url_prefix="/api/v1/daily")

    @routes.get("")
    @routes.output(Today)
    def today() -> Today:
        """Today's challenge, with one's attempt and streak"""
        return daily.today(store, callers.viewer())

    @routes.get("/days")
    @routes.input(Before, "query", arg_name="query")
    @routes.output(Days)
    def past(query: Before) -> Days:
        """The days gone by that someone played, latest first"""
        return daily.past_days(store, callers.viewer(), query.before, same_url_with)

    @routes.get("/<day>")
    @routes.output(Day)
    def one_day(day: str) -> Day:
        """One day's challenge, with one's attempt"""
        return granted(daily.one_day(store, _date(day), callers.viewer()))

    @routes.get("/<day>/ranking")
    @routes.input(Paging, "query", arg_name="query")
    @routes.output(Ranking)
    def ranking(day: str, query: Paging) -> Ranking:
        """A day's ranking"""
        viewer = callers.viewer()
        return granted(daily.day_ranking(store, _date(day), viewer, query.after, same_url_with))

    @routes.get("/<day>/solution")
    @routes.output(SolutionView)
    def solution(day: str) -> SolutionView:
        """A day's grid and its words, once its last round is over"""
        return granted(daily.day_solution(store, _date(day)))

    return routes


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ApiError("bad_request", "Une date s’écrit AAAA-MM-JJ.") from None
