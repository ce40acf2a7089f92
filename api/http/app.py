"""The Flask application: pages, the HTTP API, and how errors are told."""

from datetime import timedelta
from importlib.metadata import version
from typing import Any

from apiflask import APIFlask, HTTPError
from flask import Request, Response, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_compress import Compress
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException

from api.errors import ApiError, Problem, explain, in_english, malformed
from api.http import search_engines
from api.http.admission import refuse_unread
from api.http.blueprint import BEARER, Routes
from api.http.callers import Callers
from api.http.cross_origin import open_public_reads
from api.http.proxies import public_url
from api.http.routes import (
    arena,
    cards,
    challenges,
    clubs,
    coach,
    csv_downloads,
    daily,
    devices,
    doctor_echo,
    face_to_face,
    fair_play,
    follows,
    ghosts,
    health,
    journey,
    legal,
    pages,
    pictures,
    players,
    profile,
    qr_codes,
    rankings,
    replay,
    rooms,
    rounds,
    site,
    solo,
    tournaments,
    word_lists,
    words,
    worksheets,
)
from api.http.security import protect
from api.limits import Limits
from api.ops import actions, metrics, moderation, reports
from api.ops import pages as ops_pages
from api.ops import tournaments as ops_tournaments
from api.ops.access import require_access
from api.payloads import MAX_BYTES, parse
from api.reference import page as reference_page
from api.site_status import build_id
from infra.commands.batcher import Batcher
from infra.identity import ops_sessions
from infra.identity.secrets import Secrets
from infra.names import read_id
from infra.runtime.turns import make_way
from infra.settings import Settings
from infra.store.streams import EventStore
from lexicon.dictionary import Lexicon

_CODES = {404: "not_found", 405: "bad_method", 413: "too_large"}
_FOR_OPERATORS = ("/api/v1/ops", "/metrics")
_MODERATION = "moderation"
_FOR_PROGRAMS = ("/api/", "/healthz", "/readyz", "/openapi.json")


class _App(APIFlask):
    def _add_response(self, *arguments: Any, **options: Any) -> None:
        # Hook: describing all the routes at one go would hold up words. This is called for each.
        make_way()
        super()._add_response(*arguments, **options)

    def send_static_file(self, filename: str) -> Response:
        """The build leaves a Brotli copy of each script and stylesheet: smaller, and made once."""
        if not (filename.endswith((".js", ".css")) and request.accept_encodings["br"]):
            return super().send_static_file(filename)
        response = super().send_static_file(f"{filename}.br")
        response.content_encoding = "br"
        response.vary.add("Accept-Encoding")
        return response


class _JsonRequest(Request):
    def get_json(self, force: bool = False, silent: bool = False, cache: bool = True) -> Any:
        body = self.get_data()
        return parse(body) if body else {}


def create_app(
    settings: Settings,
    store: EventStore,
    secrets: Secrets,
    limits: Limits,
    batcher: Batcher,
    lexicon: Lexicon,
    in_another_thread: pictures.InAnotherThread = lambda work: work(),
) -> APIFlask:
    app = _App("api", "Chasse aux mots", version("chasse-aux-mots"), spec_path=None, docs_path=None)
    app.request_class = _JsonRequest
    app.security_schemes = {name: {"type": "http", "scheme": "bearer"} for name in (BEARER, "ops")}
    app.config.update(
        SECRET_KEY=secrets.secret_key,
        SESSION_COOKIE_NAME="chasse_ops",
        # Under "Strict", a link from another site would come without the cookie, and replace it.
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(milliseconds=ops_sessions.LIFETIME),
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,
        # One byte more, so that a body of unknown length is seen to be too long.
        MAX_CONTENT_LENGTH=MAX_BYTES + 1,
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_ALGORITHM_STREAMING="deflate",
        COMPRESS_LEVEL=4,
        OPENAPI_VERSION="3.1.0",
        AUTO_SERVERS=False,
        AUTO_404_RESPONSE=False,
        AUTO_AUTH_ERROR_RESPONSE=False,
        AUTO_VALIDATION_ERROR_RESPONSE=False,
    )
    app.spec_processor(_with_errors)
    for kind in (Exception, HTTPException, HTTPError):
        app.register_error_handler(kind, _error_response)
    app.context_processor(lambda: {"public_url": public_url(settings)})
    app.jinja_env.globals["build"] = build_id()
    app.jinja_env.globals.update(pages.round_lengths(settings.round_duration))
    app.before_request(refuse_unread)
    protect(app, settings)
    Compress(app)

    callers, routes = Callers(store, secrets), Routes("game", __name__)
    health.register(routes, store, batcher)
    doctor_echo.register(routes, secrets)
    site.register(routes, store)
    qr_codes.register(routes, settings)
    pictures.register(routes, store, callers, limits, in_another_thread)
    players.register(routes, store, callers, limits, lexicon)
    cards.register(routes, store, callers, limits)
    follows.register(routes, store, callers, limits)
    words.register(routes, store, callers)
    devices.register(routes, store, callers, limits, settings)
    profile.register(routes, store, callers, limits)
    word_lists.register(routes)
    worksheets.register(routes, store, callers, limits)
    rooms.register(routes, store, callers, limits)
    clubs.register(routes, store, callers, limits, settings)
    solo.register(routes, store, callers, limits, batcher, lexicon, settings)
    challenges.register(routes, store, callers, limits, settings.round_duration)
    face_to_face.register(routes, store, callers, settings.round_duration)
    arena.register(routes, store, settings)
    tournaments.register(routes, store, callers, settings)
    fair_play.register(routes, store, callers, limits)
    moderation.register_session(routes, callers, limits)
    for reader in (rounds, replay, coach, ghosts, csv_downloads, daily, journey, rankings):
        reader.register(routes, store, callers)
    open_public_reads(routes, settings)

    ops = Routes("ops", __name__)
    ops.before_request(lambda: require_access(callers, limits))
    ops.url_value_preprocessor(_tidy_ids)
    reports.register(ops, store, settings.grid_stock)
    actions.register(ops, store)
    ops_tournaments.register(ops, store, settings)
    metrics.register(ops, store, settings.grid_stock)

    moderating = Routes(_MODERATION, __name__)
    moderating.url_value_preprocessor(_tidy_ids)
    moderation.register(moderating, store, callers, limits)

    pages_ = (
        pages.blueprint(),
        legal.blueprint(settings),
        ops_pages.blueprint(callers, limits, settings),
    )
    for blueprint in (
        routes,
        ops,
        moderating,
        moderation.page(callers),
        words.blueprint(),
        search_engines.blueprint(),
        *pages_,
    ):
        app.register_blueprint(blueprint)
    app.register_blueprint(reference_page.blueprint(app, settings))
    return app


def _tidy_ids(_endpoint: str | None, ids: dict[str, Any] | None) -> None:
    if ids:
        ids.update({name: read_id(text) for name, text in ids.items()})


def _error_response(error: Exception) -> ResponseReturnValue:
    headers = {}
    if isinstance(error, HTTPError) and isinstance(error.__cause__, ValidationError):
        error = malformed(error.__cause__)
    elif isinstance(error, HTTPException):
        headers = {name: value for name, value in error.get_headers() if name == "Allow"}
        error = ApiError(_CODES.get(error.code or 0, "bad_request"))
    told = explain(error, (request.view_args or {}).get("round_id"))
    if f"{request.path}/".startswith("/ops/"):
        page = render_template("ops/error.html", status=told.status, problem=in_english(told))
        return page, told.status, headers
    if request.path.startswith(_FOR_OPERATORS) and request.blueprint != _MODERATION:
        return jsonify(error=in_english(told).model_dump()), told.status, headers
    if request.path.startswith(_FOR_PROGRAMS):
        return jsonify(error=told.problem.model_dump()), told.status, headers
    page = render_template("error.html", status=told.status, message=told.problem.message)
    return page, told.status, headers


def _with_errors(spec: Any) -> Any:
    """Any route may answer with the one shape of error."""
    body = {
        "type": "object",
        "required": ["error"],
        "properties": {"error": Problem.model_json_schema()},
    }
    error = {"description": "An error", "content": {"application/json": {"schema": body}}}
    spec["components"]["schemas"].pop("HTTPError", None)
    spec["components"]["responses"] = {"Error": error}
    for path, operations in spec["paths"].items():
        for operation in operations.values():
            if path.startswith(_FOR_OPERATORS):
                operation["security"] = [{"ops": []}]
            operation["responses"]["default"] = {"$ref": "#/components/responses/Error"}
    return spec
