"""Becoming a player, coming back on another device, and leaving for good."""

from random import SystemRandom

from apiflask import APIBlueprint
from pydantic import BaseModel

from api.errors import ApiError
from api.http.callers import BEARER, address, caller, holder
from api.limits import Limits
from api.nicknames import checked_nickname
from api.payloads import Payload
from domain.nicknames import propose
from infra.bootstrap import Game


class SignUp(Payload):
    nickname: str | None = None


class Rename(Payload):
    nickname: str


class RecoveryCode(Payload):
    code: str


class PlayerView(BaseModel):
    player_id: str
    nickname: str


class NewPlayer(PlayerView):
    token: str


def blueprint(game: Game, limits: Limits) -> APIBlueprint:
    routes = APIBlueprint("players", __name__, url_prefix="/api/v1")

    @routes.post("/players")
    @routes.input(SignUp, arg_name="body")
    @routes.output(NewPlayer, 201)
    def sign_up(body: SignUp) -> NewPlayer:
        """Become a guest player"""
        wanted = propose(SystemRandom()) if body.nickname is None else body.nickname
        nickname = checked_nickname(wanted, game.lexicon)
        limits.sign_up(address())
        player, token = game.players.create(nickname)
        return NewPlayer(player_id=player.player_id, nickname=player.nickname, token=token)

    @routes.get("/me")
    @routes.output(PlayerView)
    @routes.doc(security=BEARER)
    def me() -> PlayerView:
        """The player that a token belongs to"""
        return PlayerView.model_validate(caller(game.players), from_attributes=True)

    @routes.patch("/me")
    @routes.input(Rename, arg_name="body")
    @routes.output(PlayerView)
    @routes.doc(security=BEARER)
    def rename(body: Rename) -> PlayerView:
        """Change one's nickname"""
        player_id = caller(game.players).player_id
        nickname = checked_nickname(body.nickname, game.lexicon)
        game.players.rename(player_id, nickname)
        return PlayerView(player_id=player_id, nickname=nickname)

    @routes.delete("/me")
    @routes.output({}, 204)
    @routes.doc(security=BEARER)
    def erase() -> str:
        """Erase oneself. Old rounds keep their scores, under an anonymous name"""
        game.players.erase(holder(game.players).player_id)
        return ""

    @routes.post("/me/recovery-code")
    @routes.output(RecoveryCode, 201)
    @routes.doc(security=BEARER)
    def new_recovery_code() -> RecoveryCode:
        """Make a recovery code, in the place of any earlier one"""
        return RecoveryCode(code=game.players.new_recovery_code(caller(game.players).player_id))

    @routes.post("/recoveries")
    @routes.input(RecoveryCode, arg_name="body")
    @routes.output(NewPlayer, 201)
    def recover(body: RecoveryCode) -> NewPlayer:
        """Trade a recovery code for a token, on another device"""
        limits.store(address(), None)
        with limits.guess("bad_recovery_code", address()):
            recovered = game.players.recover(body.code)
            if recovered is None:
                raise ApiError("bad_recovery_code")
        player, token = recovered
        return NewPlayer(player_id=player.player_id, nickname=player.nickname, token=token)

    return routes
