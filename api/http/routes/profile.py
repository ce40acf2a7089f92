"""One's own past: statistics, best words, history, and a copy of it all."""

from collections.abc import Iterator

from flask import Response
from pydantic_core import to_json

from api.http.blueprint import Routes
from api.http.callers import Callers
from api.http.parameters import BackInTime, same_url_with
from api.limits import Limits
from infra.queries import history, player_export, profiles
from infra.queries.history import History
from infra.queries.player_export import Export
from infra.queries.profiles import Profile
from infra.store.streams import EventStore


def register(routes: Routes, store: EventStore, callers: Callers, limits: Limits) -> None:
    @routes.get("/api/v1/me/profile", token=True)
    def profile() -> Profile:
        """One's statistics in each mode, and one's longest words"""
        return profiles.profile(store, callers.player())

    @routes.get("/api/v1/me/history", token=True)
    def past_rounds(query: BackInTime) -> History:
        """One's settled rounds, latest first"""
        return history.history(store, callers.player_id(), query.cursor, same_url_with)

    @routes.get("/api/v1/me/export", token=True)
    def export() -> Response:
        """All that is stored about oneself, as a JSON file"""
        player = callers.player(even_if_banned=True)
        limits.export(player.player_id)
        content = _as_json(player_export.export(store, player))
        headers = {"Content-Disposition": 'attachment; filename="chasse-aux-mots.json"'}
        return Response(content, mimetype="application/json", headers=headers)


def _as_json(export: Export) -> Iterator[bytes]:
    """Written a round at a time: a regular has thousands."""
    yield to_json(export.about).removesuffix(b"}") + b',"rounds":['
    for number, round_ in enumerate(export.rounds):
        yield (b",\n" if number else b"\n") + to_json(round_)
    yield b"\n]}\n"
