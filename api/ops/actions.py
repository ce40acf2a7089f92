"""The ops API: what there is to do. Each route is one method of `Admin`."""

from collections.abc import Callable
from functools import wraps

from pydantic import Field

from api.http.blueprint import Routes
from api.ops.access import acting_as
from api.payloads import Payload
from infra.commands.admin import Admin, Outcome
from infra.store.streams import EventStore

ACTIONS: list[tuple[str, str, Callable[..., Outcome]]] = [
    ("POST", "/rounds/<round_id>/retry", Admin.retry),
    ("POST", "/parked-rounds/retry", Admin.retry_parked),
    ("POST", "/rounds/<round_id>/verify", Admin.verify),
    ("PUT", "/arena/pause", Admin.pause),
    ("DELETE", "/arena/pause", Admin.resume),
    ("DELETE", "/notice", Admin.clear_notice),
    ("PUT", "/rounds/<round_id>/disqualified/<player_id>", Admin.disqualify),
    ("DELETE", "/rounds/<round_id>/disqualified/<player_id>", Admin.reinstate),
    ("PUT", "/players/<player_id>/ban", Admin.ban),
    ("DELETE", "/players/<player_id>/ban", Admin.unban),
    ("POST", "/players/<player_id>/reset-nickname", Admin.reset_nickname),
]


class NewNotice(Payload):
    text: str
    minutes: int | None = Field(None, description="How long it stays. Null is until it is cleared.")


def register(routes: Routes, store: EventStore) -> None:
    def view_of(action: Callable[..., Outcome]) -> Callable[..., Outcome]:
        @wraps(action)
        def view(**ids: str) -> Outcome:
            return action(acting_as(store), **ids)

        return view

    for method, rule, action in ACTIONS:
        routes.route(f"/api/v1/ops{rule}", methods=[method])(view_of(action))

    @routes.put("/api/v1/ops/notice")
    def set_notice(body: NewNotice) -> Outcome:
        """Show players a notice, in the place of any other"""
        return acting_as(store).set_notice(body.text, body.minutes)
