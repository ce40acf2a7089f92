"""The routes of `/moderation`, for moderators and the operator. What they say is in French."""

from typing import Annotated

from flask import Blueprint, g, render_template
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf
from pydantic import BaseModel, Field

from api.errors import ApiError, granted
from api.http.blueprint import Routes
from api.http.callers import Callers, address
from api.http.parameters import BackInTime, Paging, same_url_with
from api.limits import Limits
from api.ops.access import acting_as, log_in_to_moderate, log_out, require_moderator
from api.payloads import Payload
from domain.conduct import Action
from domain.nicknames import MAX_NICKNAME
from domain.refusals import Refusal
from infra.identity.moderators import Moderator
from infra.identity.players import joined_at, search_players
from infra.ops import player_file
from infra.ops.cases import Cases, open_cases
from infra.ops.player_file import PlayedRounds, PlayerFile, PlayerRecord, Run
from infra.queries.paging import PAGE, next_page
from infra.store.streams import EventStore

_NO_NUL = r"^[^\x00]*$"


class PlayersQuery(Paging):
    nickname: Annotated[str, Field(max_length=MAX_NICKNAME, pattern=_NO_NUL)] = ""
    banned: bool = False


class PlayerList(BaseModel):
    players: list[PlayerRecord]
    next: str | None


class Noted(Payload):
    note: str = Field("", pattern=_NO_NUL, description="The player can read it, in their export.")


class NewDecision(Noted):
    action: Action = Field(strict=False)


class Undoing(Noted):
    number: int = Field(description="The `undoable` of the player's page.")


class ModeratorToken(Payload):
    token: str


class ModeratorSession(BaseModel):
    name: str | None = Field(description="Null for the operator.")
    csrf_token: str = Field(description="With the cookie, a change sends it as `X-CSRF-Token`.")


def page(callers: Callers) -> Blueprint:
    pages = Blueprint("moderation_page", __name__)

    @pages.get("/moderation", strict_slashes=False)
    def moderation() -> ResponseReturnValue:
        """Without a CSRF token, its script asks for a moderator's token."""
        csrf_token = generate_csrf() if callers.moderator() or callers.is_operator() else None
        html = render_template("moderation.html", csrf_token=csrf_token)
        return html, {"Cache-Control": "no-store"}

    return pages


def register_session(routes: Routes, callers: Callers, limits: Limits) -> None:
    """These two are open to anyone."""

    @routes.post("/api/v1/moderation/session", status=201)
    def log_in(body: ModeratorToken) -> ModeratorSession:
        """Trade a moderator's token, or the operator's, for a cookie"""
        limits.moderate(f"session {address()}")
        return _session(log_in_to_moderate(callers, limits, body.token))

    @routes.delete("/api/v1/moderation/session", status=204)
    def end_session() -> None:
        """Log this browser out"""
        limits.moderate(f"session {address()}")
        log_out(callers)


def register(routes: Routes, store: EventStore, callers: Callers, limits: Limits) -> None:
    @routes.before_request
    def guard() -> None:
        g.moderator = require_moderator(callers, limits)
        limits.moderate(acting_as(store, g.moderator).actor)

    def known(player_id: str) -> str:
        if joined_at(store.database, player_id) is None:
            raise ApiError("not_found", "Ce joueur n’existe pas.")
        return player_id

    @routes.get("/api/v1/ops/moderator")
    def session() -> ModeratorSession:
        """Who is moderating"""
        return _session(g.moderator)

    @routes.get("/api/v1/ops/cases")
    def cases(query: Paging) -> Cases:
        """The open cases, gravest first"""
        return open_cases(store, query.after, same_url_with)

    @routes.get("/api/v1/ops/players")
    def players(query: PlayersQuery) -> PlayerList:
        """Players by part of their nickname, or the banned ones, newest first"""
        wanted = " ".join(query.nickname.split()), query.banned
        found = search_players(store.database, *wanted, query.after, PAGE + 1)
        following = next_page(same_url_with, query.after, query.after + len(found))
        return PlayerList(
            players=[PlayerRecord(**each._asdict()) for each in found[:PAGE]], next=following
        )

    @routes.get("/api/v1/ops/players/<player_id>")
    def one_player(player_id: str) -> PlayerFile:
        """A player's names, case and reports, and the decisions on them"""
        return player_file.player_file(store, known(player_id))

    @routes.get("/api/v1/ops/players/<player_id>/rounds")
    def rounds(player_id: str, query: BackInTime) -> PlayedRounds:
        """A player's rounds in the arena and the daily, latest first, held ones included"""
        return player_file.played_rounds(store, known(player_id), query.cursor, same_url_with)

    @routes.get("/api/v1/ops/players/<player_id>/rounds/<round_id>")
    def run(player_id: str, round_id: str) -> Run | Refusal:
        """A player's words in one of those rounds, even if no replay shows them"""
        return player_file.run(store, known(player_id), round_id)

    @routes.post("/api/v1/ops/players/<player_id>/decisions")
    def decide(player_id: str, body: NewDecision) -> PlayerFile:
        """Clear a player, set them aside, ban them, rename them…"""
        acting_as(store, g.moderator).decide(known(player_id), body.action, body.note.strip())
        return player_file.player_file(store, player_id)

    @routes.post("/api/v1/ops/players/<player_id>/undo")
    def undo(player_id: str, body: Undoing) -> PlayerFile:
        """Undo the latest decision on a player"""
        granted(
            acting_as(store, g.moderator).undo(known(player_id), body.number, body.note.strip())
        )
        return player_file.player_file(store, player_id)


def _session(moderator: Moderator | None) -> ModeratorSession:
    return ModeratorSession(name=moderator.name if moderator else None, csrf_token=generate_csrf())
