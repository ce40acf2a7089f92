"""The ops API: what there is to see."""

from datetime import date
from typing import Annotated, Any, Literal, TypeVar

from flask import Response
from pydantic import BaseModel, BeforeValidator, Field

from api.errors import OpsError
from api.http.blueprint import Routes
from api.http.parameters import BackInTime, Paging, same_url_with
from domain.events import UnreadableEventError
from domain.modes import MODES
from domain.round.state import State
from infra.names import read_id
from infra.ops.audit_log import AuditLog, audit_log
from infra.ops.health import Dashboard, dashboard
from infra.ops.round_details import (
    EventList,
    RoundDetails,
    events_file,
    round_details,
    round_events,
)
from infra.ops.round_list import RoundList, Search, Trouble, closed_rounds, search_rounds
from infra.ops.wanted_words import WantedWords, wanted_words
from infra.queries.notice import Notice, current_notice
from infra.queries.views import name_among
from infra.store.streams import EventStore

T = TypeVar("T")
IdPrefix = Annotated[str, Field(pattern=r"^[0-9a-z]{0,20}$"), BeforeValidator(read_id)]
_LINES = "application/x-ndjson"
_JSON_LINES: Any = {
    200: {"description": "Lines of JSON", "content": {_LINES: {"schema": {"type": "string"}}}}
}


class Span(BaseModel):
    span: Literal["hour", "day", "week"] = "hour"


class RoundsQuery(BackInTime):
    state: State | Trouble | None = None
    mode: Annotated[str, name_among(MODES.values())] | None = None
    day: Annotated[date | None, Field(ge=date(2000, 1, 1), le=date(9000, 1, 1))] = None
    id: IdPrefix = ""


class CurrentNotice(BaseModel):
    notice: Notice | None


def register(routes: Routes, store: EventStore, grid_stock: int) -> None:
    @routes.get("/api/v1/ops/overview")
    def overview(query: Span) -> Dashboard:
        """The health line, how things stand, and the history of a span"""
        return dashboard(store, grid_stock, query.span)

    @routes.get("/api/v1/ops/settlements")
    def settlements(query: BackInTime) -> RoundList:
        """Closed and settled rounds, latest close first"""
        return closed_rounds(store, query.cursor, same_url_with)

    @routes.get("/api/v1/ops/rounds")
    def search(query: RoundsQuery) -> RoundList:
        """Rounds by state, mode, day in Paris or the start of their id, latest first"""
        wanted = Search(query.state, query.mode, query.day, query.id)
        return search_rounds(store, wanted, query.cursor, same_url_with)

    @routes.get("/api/v1/ops/rounds/<round_id>")
    def one_round(round_id: str) -> RoundDetails:
        """A round's timeline and its attempts at settlement"""
        return _of_a_known_round(round_details(store, round_id))

    @routes.get("/api/v1/ops/rounds/<round_id>/events")
    def events(round_id: str, query: Paging) -> EventList:
        """A round's events, without refused text"""
        try:
            return _of_a_known_round(round_events(store, round_id, query.after, same_url_with))
        except UnreadableEventError as error:
            raise OpsError("internal", f"These events can't be read: {error}.") from None

    @routes.get("/api/v1/ops/rounds/<round_id>/events.jsonl", responses=_JSON_LINES)
    def download(round_id: str) -> Response:
        """All of a round's events as a file, a line of JSON each, without refused text"""
        content = _of_a_known_round(events_file(store, round_id))
        headers = {"Content-Disposition": f'attachment; filename="round-{round_id}.jsonl"'}
        return Response(content, mimetype=_LINES, headers=headers)

    @routes.get("/api/v1/ops/wanted-words")
    def wanted() -> WantedWords:
        """The words most often refused as `not_a_word`, from three players up"""
        return wanted_words(store)

    @routes.get("/api/v1/ops/notice")
    def notice() -> CurrentNotice:
        """The notice that players see"""
        return CurrentNotice(notice=current_notice(store))

    @routes.get("/api/v1/ops/audit")
    def audit(query: Paging) -> AuditLog:
        """What operators have done, latest first"""
        return audit_log(store, query.after, same_url_with)


def _of_a_known_round(found: T | None) -> T:
    if found is None:
        raise OpsError("unknown_round", "There is no such round.")
    return found
