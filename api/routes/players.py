"""Becoming a player, and one's own name."""

from random import SystemRandom

from apiflask import APIBlueprint
from limits import RateLimitItemPerMinute
from limits.strategies import RateLimiter
from pydantic import BaseModel

from api.errors import ApiError
from api.nicknames import checked_nickname
from api.payloads import Payload
from api.routes.access import BEARER, address, caller
from domain.nicknames import propose
from infra.bootstrap import Game


class SignUp(Payload):
    nickname: str | None = None


class Rename(Payload):
    nickname: str


class PlayerView(BaseModel):
    player_id: str
    nickname: str


class NewPlayer(PlayerView):
    token: str


def blueprint(game: Game, limiter: RateLimiter) -> APIBlueprint:
    routes = APIBlueprint("players", __name__, url_prefix="/api/v1")
    signups = RateLimitItemPerMinute(game.settings.signups_per_minute)

    @routes.post("/players")
    @routes.input(SignUp, arg_name="body")
    @routes.output(NewPlayer, 201)
    def sign_up(body: SignUp) -> NewPlayer:
        """Become a guest player"""
        wanted = propose(SystemRandom()) if body.nickname is None else body.nickname
        nickname = checked_nickname(wanted, game.lexicon)
        if not limiter.hit(signups, "signups", address()):
            raise ApiError("too_many_signups")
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
        player = game.players.rename(player_id, checked_nickname(body.nickname, game.lexicon))
        return PlayerView.model_validate(player, from_attributes=True)

    return routes
