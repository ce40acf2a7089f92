"""Becoming a player, coming back on another device, and leaving for good."""

from pydantic import Field

from api.errors import ApiError, granted
from api.http.blueprint import Routes
from api.http.callers import Callers, address, device_label
from api.http.player_cookie import keep_token
from api.limits import Limits
from api.payloads import Payload, Rename, read_nickname
from domain.nicknames import propose
from infra.commands import devices, erasure, nicknames, players
from infra.queries.views import PlayerView
from infra.store.streams import EventStore
from lexicon.dictionary import Lexicon


class SignUp(Payload):
    nickname: str | None = None
    bot: bool = Field(False, description="A program says so here, once and for all.")


class RecoveryCode(Payload):
    code: str


class NewPlayer(PlayerView):
    token: str


def register(
    routes: Routes, store: EventStore, callers: Callers, limits: Limits, lexicon: Lexicon
) -> None:
    @routes.post("/api/v1/players", status=201)
    def sign_up(body: SignUp) -> NewPlayer:
        """Become a guest player"""
        wanted = propose(store.chance) if body.nickname is None else body.nickname
        nickname = read_nickname(wanted, lexicon)
        limits.sign_up(address())
        player, token = players.sign_up(store, nickname, device_label(), body.bot)
        keep_token(token)
        return NewPlayer(**player._asdict(), token=token)

    @routes.get("/api/v1/me", token=True)
    def me() -> PlayerView:
        """The player that a token belongs to"""
        return PlayerView(**callers.player()._asdict())

    @routes.patch("/api/v1/me", token=True)
    def rename(body: Rename) -> PlayerView:
        """Change one's nickname"""
        player = callers.player()
        nickname = read_nickname(body.nickname, lexicon)
        limits.rename(player.player_id)
        granted(nicknames.rename(store, player.player_id, nickname))
        return PlayerView(**player._replace(nickname=nickname)._asdict())

    @routes.delete("/api/v1/me", status=204, token=True)
    def erase() -> None:
        """Erase oneself. Old rounds keep their scores, under an anonymous name"""
        erasure.erase(store, callers.player(even_if_banned=True).player_id)
        keep_token(None)

    @routes.post("/api/v1/me/recovery-code", status=201, token=True)
    def new_recovery_code() -> RecoveryCode:
        """Make a recovery code, in the place of any earlier one"""
        return RecoveryCode(code=granted(devices.new_recovery_code(store, callers.player_id())))

    @routes.post("/api/v1/recoveries/preview")
    def preview(body: RecoveryCode) -> PlayerView:
        """Whose recovery code or transfer code this is. Nothing is spent"""
        with limits.guess("bad_recovery_code", address()):
            if (player := devices.holder_of(store, body.code)) is None:
                raise ApiError("bad_recovery_code")
        return PlayerView(**player._asdict())

    @routes.post("/api/v1/recoveries", status=201)
    def recover(body: RecoveryCode) -> NewPlayer:
        """Trade a recovery code or a transfer code for a token, on another device"""
        limits.spend_quota(address(), None)
        with limits.guess("bad_recovery_code", address()):
            recovered = devices.recover(store, body.code, device_label())
            if recovered is None:
                raise ApiError("bad_recovery_code")
        player, token = recovered
        keep_token(token)
        return NewPlayer(**player._asdict(), token=token)
