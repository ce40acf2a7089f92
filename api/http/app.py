"""The Flask application: pages, the HTTP API, and how errors are told."""

from datetime import timedelta
from importlib.metadata import version
from typing import Any

from apiflask import APIFlask, HTTPError
from flask import Request, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_compress import Compress
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException

from api.errors import ApiError, Problem, explain, malformed
from api.http.callers import BEARER
from api.http.routes import coach as lessons
from api.http.routes import csv_downloads as tables
from api.http.routes import (
    daily,
    health,
    journey,
    legal,
    players,
    profile,
    rankings,
    replay,
    rooms,
    rounds,
    solo,
)
from api.http.routes.pages import pages
from api.http.security import protect
from api.limits import Limits
from api.ops import pages as ops_pages
from api.ops import routes as ops_routes
from api.ops.errors import OpsError, in_english
from api.payloads import MAX_BYTES, parse
from infra.bootstrap import Game
from infra.commands.admin import NoSuchError, NotNowError
from infra.commands.batcher import Batcher
from infra.queries.replays import Replays

_CODES = {404: "not_found", 405: "bad_method", 413: "too_large"}
_FOR_HOSTS = ("/api/v1/ops", "/metrics")
_FOR_PROGRAMS = ("/api/", "/healthz", "/readyz", "/openapi.json")


class _JsonRequest(Request):
    def get_json(self, force: bool = False, silent: bool = False, cache: bool = True) -> Any:
        body = self.get_data()
        return parse(body) if body else {}


def create_app(game: Game, limits: Limits, batcher: Batcher) -> APIFlask:
    app = APIFlask("api", "Chasse aux mots", version("chasse-aux-mots"), docs_path=None)
    app.request_class = _JsonRequest
    app.security_schemes = {name: {"type": "http", "scheme": "bearer"} for name in (BEARER, "ops")}
    app.config.update(
        SECRET_KEY=game.secret_key,
        SESSION_COOKIE_NAME="chasse_ops",
        SESSION_COOKIE_SAMESITE="Strict",
        PERMANENT_SESSION_LIFETIME=timedelta(hours=12),
        SESSION_REFRESH_EACH_REQUEST=False,
        # One byte more, so that a body of unknown length is seen to be too long.
        MAX_CONTENT_LENGTH=MAX_BYTES + 1,
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_ALGORITHM_STREAMING="deflate",
        COMPRESS_LEVEL=4,
        OPENAPI_VERSION="3.1.0",
        AUTO_404_RESPONSE=False,
        AUTO_AUTH_ERROR_RESPONSE=False,
        AUTO_VALIDATION_ERROR_RESPONSE=False,
    )
    app.spec_processor(_with_errors)
    for kind in (Exception, HTTPException, HTTPError):
        app.register_error_handler(kind, _tell)
    protect(app, game.settings)
    Compress(app)

    app.register_blueprint(pages)
    app.register_blueprint(legal.blueprint(game.settings))
    app.register_blueprint(solo.blueprint(game, limits, batcher))
    app.register_blueprint(health.blueprint(game, batcher))
    app.register_blueprint(ops_pages.blueprint(game, limits))
    app.register_blueprint(ops_routes.blueprint(game, limits))
    replays = Replays(game)
    for subject in (replay, lessons, tables):
        app.register_blueprint(subject.blueprint(game, replays))
    for limited in (players, profile, rooms):
        app.register_blueprint(limited.blueprint(game, limits))
    for subject in (rounds, daily, journey, rankings):
        app.register_blueprint(subject.blueprint(game))
    return app


def _tell(error: Exception) -> ResponseReturnValue:
    headers = {}
    if isinstance(error, HTTPError) and isinstance(error.__cause__, ValidationError):
        error = malformed(error.__cause__)
    elif isinstance(error, HTTPException):
        headers = {name: value for name, value in error.get_headers() if name == "Allow"}
        error = ApiError(_CODES.get(error.code or 0, "bad_request"))
    elif isinstance(error, NoSuchError | NotNowError):
        error = OpsError(
            "not_found" if isinstance(error, NoSuchError) else "not_settled",
            f"{str(error).capitalize()}.",
        )
    told = explain(error, (request.view_args or {}).get("round_id"))
    if f"{request.path}/".startswith("/ops/"):
        page = render_template("ops/error.html", status=told.status, problem=in_english(told))
        return page, told.status, headers
    if request.path.startswith(_FOR_HOSTS):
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
            if path.startswith(_FOR_HOSTS):
                operation["security"] = [{"ops": []}]
            operation["responses"]["default"] = {"$ref": "#/components/responses/Error"}
    return spec
