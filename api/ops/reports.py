"""The ops API: what there is to see."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Literal

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from api.http.paging import PAGE, Cursor, Paging, same_url_with
from api.ops.errors import OpsError
from domain.round.state import State
from domain.rules import Mode
from infra.bootstrap import Game
from infra.commands.admin import AuditEntry, audit_log
from infra.ops import round_details as dossier
from infra.ops.charts import Point, chart
from infra.ops.fair_play import Order, Suspect, suspects
from infra.ops.health import Health, health
from infra.ops.round_list import Entry, Search, Trouble
from infra.ops.status import Status, status
from infra.store.codec import UnreadableEventError
from infra.store.metrics import SPANS

IdPrefix = Annotated[str, Field(pattern=r"^[0-9a-z]{0,20}$")]


class Span(BaseModel):
    span: Literal["hour", "day", "week"] = "hour"


class Dashboard(Status):
    health: Health
    chart: list[Point]


class RoundsQuery(Cursor):
    state: State | Trouble | None = None
    mode: Mode | None = None
    day: Annotated[date | None, Field(ge=date(2000, 1, 1), le=date(9000, 1, 1))] = None
    id: IdPrefix = ""


class RoundList(BaseModel):
    rounds: list[Entry]
    next: str | None


class EventList(BaseModel):
    events: list[dossier.EventView]
    next: str | None


class FairPlayQuery(Span):
    order: Order = "pace"
    round_id: IdPrefix = ""


class Suspects(BaseModel):
    players: list[Suspect]


class PlayerRecord(dossier.Named):
    created_at: int
    banned: bool


class AuditLog(BaseModel):
    entries: list[AuditEntry]
    next: str | None


def register(routes: APIBlueprint, game: Game) -> None:
    def known(round_id: str) -> dossier.Dossier:
        found = dossier.dossier(game, round_id)
        if found is None:
            raise OpsError("unknown_round", "There is no such round.")
        return found

    @routes.get("/overview")
    @routes.input(Span, location="query", arg_name="query")
    @routes.output(Dashboard)
    def overview(query: Span) -> Dashboard:
        """The health line, how things stand, and the history of a span"""
        now = status(game)
        points = chart(game.database, query.span, now.server_time)
        return Dashboard(**dict(now), health=health(now), chart=points)

    @routes.get("/settlements")
    @routes.input(Cursor, location="query", arg_name="cursor")
    @routes.output(RoundList)
    def settlements(cursor: Cursor) -> RoundList:
        """Closed and settled rounds, latest close first"""
        return _listed(game.ledger.closed(PAGE + 1, cursor.place), lambda last: last.closed_at)

    @routes.get("/rounds")
    @routes.input(RoundsQuery, location="query", arg_name="query")
    @routes.output(RoundList)
    def search(query: RoundsQuery) -> RoundList:
        """Rounds by state, mode, day in Paris or the start of their id, latest first"""
        wanted = Search(query.state, query.mode, query.day, query.id)
        return _listed(
            game.ledger.search(wanted, PAGE + 1, query.place), lambda last: last.starts_at
        )

    @routes.get("/rounds/<round_id>")
    @routes.output(dossier.Dossier)
    def one_round(round_id: str) -> dossier.Dossier:
        """A round's timeline and its attempts at settlement"""
        return known(round_id)

    @routes.get("/rounds/<round_id>/events")
    @routes.input(Paging, location="query", arg_name="paging")
    @routes.output(EventList)
    def events(round_id: str, paging: Paging) -> EventList:
        """A round's events, without refused text"""
        total = known(round_id).events
        try:
            page = dossier.events(game, round_id, paging.after, PAGE)
        except UnreadableEventError as error:
            raise OpsError("internal", f"These events can't be read: {error}.") from None
        return EventList(events=page, next=paging.next(total))

    @routes.get("/fair-play")
    @routes.input(FairPlayQuery, location="query", arg_name="query")
    @routes.output(Suspects)
    def fair_play(query: FairPlayQuery) -> Suspects:
        """Players by pace, share of the solution or share of rare words"""
        length, bins = SPANS[query.span]
        return Suspects(
            players=suspects(game, query.order, game.clock.now() - length * bins, query.round_id)
        )

    @routes.get("/players/<player_id>")
    @routes.output(PlayerRecord)
    def one_player(player_id: str) -> PlayerRecord:
        """A player's nickname, and whether they are banned"""
        player = game.players.find(player_id)
        if player is None:
            raise OpsError("not_found", "There is no such player.")
        return PlayerRecord.model_validate(player, from_attributes=True)

    @routes.get("/audit")
    @routes.input(Paging, location="query", arg_name="paging")
    @routes.output(AuditLog)
    def audit(paging: Paging) -> AuditLog:
        """What hosts have done, latest first"""
        entries = audit_log(game, paging.after, PAGE + 1)
        return AuditLog(entries=entries[:PAGE], next=paging.next(paging.after + len(entries)))


def _listed(entries: list[Entry], time: Callable[[Entry], int | None]) -> RoundList:
    page = entries[:PAGE]
    following = (
        same_url_with(before=f"{time(page[-1])}-{page[-1].round_id}") if entries[PAGE:] else None
    )
    return RoundList(rounds=page, next=following)
