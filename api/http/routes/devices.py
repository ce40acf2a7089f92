"""A player's devices: coming back on one, adding one, listing them, and signing one out."""

import segno
from pydantic import BaseModel, Field

from api.errors import ApiError, granted
from api.http import player_cookie
from api.http.blueprint import Routes
from api.http.callers import Callers, bearer_token, device_label
from api.http.proxies import public_url
from api.http.routes.players import NewPlayer
from api.limits import Limits
from domain.refusals import Refusal
from infra.commands.devices import new_transfer_code, note_visit, sign_out
from infra.identity.credentials import TRANSFER_LIFETIME, Devices, device_id, devices, digest
from infra.identity.players import authenticate
from infra.settings import Settings
from infra.store.streams import EventStore


class Session(NewPlayer):
    banned: bool


class TransferCode(BaseModel):
    code: str
    lifetime: int = Field(description="In milliseconds.")
    link: str = Field(description="A page that asks to use the code.")
    qr: list[str] = Field(description="The link's QR code, row by row. 1 is a dark square.")


def register(
    routes: Routes, store: EventStore, callers: Callers, limits: Limits, settings: Settings
) -> None:
    @routes.post(player_cookie.ROUTE)
    def resume() -> Session:
        """The player of the bearer token, or else of the cookie, which is renewed"""
        for token in filter(None, (bearer_token(), player_cookie.kept_token())):
            if player := authenticate(store.database, token):
                note_visit(store, token, device_label())
                player_cookie.keep_token(token)
                return Session(**player._asdict(), token=token)
        raise ApiError("bad_token")

    @routes.delete(player_cookie.ROUTE, status=204, token=True)
    def end_session() -> None:
        """Sign this device out. The profile stays, for its other devices and its recovery code"""
        player, token = callers.player(even_if_banned=True), bearer_token() or ""
        sign_out(store, player.player_id, device_id(digest(token)))
        # The cookie may already be that of another player of this device.
        if player_cookie.kept_token() in (None, token):
            player_cookie.keep_token(None)

    @routes.post("/api/v1/me/transfer-code", status=201, token=True)
    def transfer_code() -> TransferCode:
        """Make a short code that signs one more device in, in the place of any earlier one"""
        player_id = callers.player_id()
        limits.transfer_code(player_id)
        code = granted(new_transfer_code(store, player_id))
        # Browsers send no fragment, so the code stays out of access logs.
        link = f"{public_url(settings)}/profil#code={code}"
        qr = ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
        return TransferCode(code=code, lifetime=TRANSFER_LIFETIME, link=link, qr=qr)

    @routes.get("/api/v1/me/devices", token=True)
    def own_devices() -> Devices:
        """The devices that are signed in as oneself, the latest seen first"""
        return devices(store.database, callers.player_id(), bearer_token() or "")

    @routes.delete("/api/v1/me/devices/<device_id>", status=204, token=True)
    def sign_one_out(device_id: str) -> Refusal | None:
        """Sign a device out. Its token stops working, and its sockets are closed"""
        return sign_out(store, callers.player_id(), device_id)
