"""Following other players, and hiding from one's own followers."""

from api.errors import granted
from api.http.blueprint import Routes
from api.http.callers import Callers, address
from api.limits import Limits
from api.payloads import Payload
from infra.commands import follows
from infra.commands.arena_presence import hide_presence
from infra.queries.follows import Follows, follows_of
from infra.store.streams import EventStore


class Presence(Payload):
    hidden: bool


def register(routes: Routes, store: EventStore, callers: Callers, limits: Limits) -> None:
    def changer() -> str:
        limits.change_follows(address(), player_id := callers.player_id())
        return player_id

    @routes.get("/api/v1/me/follows", token=True)
    def followed() -> Follows:
        """The players whom one follows, and which of them are in the arena"""
        return follows_of(store, callers.player(even_if_banned=True).player_id)

    @routes.put("/api/v1/me/follows/<player_id>", token=True)
    def follow(player_id: str) -> Follows:
        """Follow a player, who is not told"""
        granted(follows.follow(store, caller := changer(), player_id))
        return follows_of(store, caller)

    @routes.delete("/api/v1/me/follows/<player_id>", token=True)
    def unfollow(player_id: str) -> Follows:
        """Stop following a player"""
        follows.unfollow(store, caller := changer(), player_id)
        return follows_of(store, caller)

    @routes.put("/api/v1/me/presence", status=204, token=True)
    def hide(body: Presence) -> None:
        """Hide from one's followers that one is in the arena, or show it again"""
        hide_presence(store, changer(), body.hidden)
