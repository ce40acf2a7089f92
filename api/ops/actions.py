"""The ops API: what there is to do. Each route is one method of `Admin`."""

from collections.abc import Callable
from functools import wraps

from flask import request

from api.http.blueprint import Routes
from api.http.callers import address
from infra.commands.admin import Admin, Outcome
from infra.store.streams import EventStore

ACTIONS: list[tuple[str, str, Callable[..., Outcome]]] = [
    ("POST", "/rounds/<round_id>/retry", Admin.retry),
    ("POST", "/rounds/<round_id>/verify", Admin.verify),
    ("PUT", "/arena/pause", Admin.pause),
    ("DELETE", "/arena/pause", Admin.resume),
    ("PUT", "/rounds/<round_id>/disqualified/<player_id>", Admin.disqualify),
    ("DELETE", "/rounds/<round_id>/disqualified/<player_id>", Admin.reinstate),
    ("PUT", "/players/<player_id>/ban", Admin.ban),
    ("DELETE", "/players/<player_id>/ban", Admin.unban),
    ("POST", "/players/<player_id>/reset-nickname", Admin.reset_nickname),
]


def register(routes: Routes, store: EventStore) -> None:
    def view_of(action: Callable[..., Outcome]) -> Callable[..., Outcome]:
        @wraps(action)
        def view(**ids: str) -> Outcome:
            through = "api" if "Authorization" in request.headers else "page"
            return action(Admin(store, actor=f"{through} {address()}"), **ids)

        return view

    for method, rule, action in ACTIONS:
        routes.route(f"/api/v1/ops{rule}", methods=[method])(view_of(action))
