"""A player's devices: coming back on one, listing them, and signing one out."""

from api.errors import ApiError
from api.http import player_cookie
from api.http.blueprint import Routes
from api.http.callers import Callers, bearer_token, device_label
from api.http.routes.players import NewPlayer
from domain.refusals import Refusal
from infra.commands.players import note_visit, sign_out
from infra.identity.credentials import Devices, devices
from infra.identity.players import authenticate
from infra.store.streams import EventStore


class Session(NewPlayer):
    banned: bool


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.post(player_cookie.ROUTE)
    def resume() -> Session:
        """The player of the bearer token, or else of the cookie, which is renewed"""
        for token in filter(None, (bearer_token(), player_cookie.kept_token())):
            if player := authenticate(store.database, token):
                note_visit(store, token, device_label())
                player_cookie.keep_token(token)
                return Session(**player._asdict(), token=token)
        raise ApiError("bad_token")

    @routes.get("/api/v1/me/devices", token=True)
    def own_devices() -> Devices:
        """The devices that are signed in as oneself, the latest seen first"""
        return devices(store.database, callers.player_id(), bearer_token() or "")

    @routes.delete("/api/v1/me/devices/<device_id>", status=204, token=True)
    def sign_one_out(device_id: str) -> Refusal | None:
        """Sign a device out. Its token stops working, and its sockets are closed"""
        return sign_out(store, callers.player_id(), device_id)
