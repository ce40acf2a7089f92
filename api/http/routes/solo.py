"""Starting, finding again and ending a round of one's own."""

from datetime import date
from typing import Annotated, Literal

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from api.errors import ApiError
from api.http.callers import BEARER, address, caller
from api.limits import Limits
from api.patience import once_stocked
from api.payloads import Payload
from domain.refusals import Refusal
from domain.round.decide import Close
from domain.round.state import State
from infra.bootstrap import Game
from infra.commands.batcher import Batcher
from infra.commands.solo import SOLO_MODES, SoloRound
from infra.queries.views import RoundView


class NewRound(Payload):
    mode: Literal["training", "daily", "journey", "ghost"]
    size: Literal[4, 5] | None = None
    level: int | None = None
    round_id: Annotated[str | None, Field(description="For a ghost race: the round to race.")] = (
        None
    )
    day: Annotated[date | None, Field(strict=False, description="Or else the day.")] = None


class OpenRounds(BaseModel):
    rounds: list[RoundView]


def blueprint(game: Game, limits: Limits, batcher: Batcher) -> APIBlueprint:
    routes = APIBlueprint("solo", __name__, url_prefix="/api/v1")

    def begin(player_id: str, wish: NewRound) -> SoloRound | Refusal:
        if wish.mode == "training":
            return game.solo.train(player_id, wish.size or 4)
        if wish.size == 5:
            raise ApiError(
                "bad_request", "La grille 5×5 est réservée à l’entraînement et aux salons."
            )
        if wish.mode == "daily":
            return game.solo.attempt_daily(player_id)
        if wish.mode == "journey":
            return game.solo.travel(player_id, 1 if wish.level is None else wish.level)
        if wish.day:
            return game.solo.race_day(player_id, wish.day)
        if wish.round_id is None:
            raise ApiError("bad_request", "Il manque le champ « round_id » ou « day ».")
        return game.solo.race_round(player_id, wish.round_id)

    @routes.post("/rounds")
    @routes.input(NewRound, arg_name="wish")
    @routes.output(RoundView, 201)
    @routes.doc(security=BEARER, responses={200: "The daily attempt that is under way"})
    def start(wish: NewRound) -> tuple[RoundView, int]:
        """Start a solo round, which ends one's earlier round in that mode"""
        player_id = caller(game.players).player_id
        limits.start_round(address(), player_id)
        round_id, started, resumed = once_stocked(lambda: begin(player_id, wish))
        view = RoundView.of(round_id, started, State.RUNNING, game.clock.now())
        return view, 200 if resumed else 201

    @routes.post("/rounds/<round_id>/finish")
    @routes.output(RoundView)
    @routes.doc(security=BEARER)
    def finish(round_id: str) -> RoundView:
        """End one's own solo round"""
        player_id, started = caller(game.players).player_id, game.rounds.started(round_id)
        if started is None:
            raise ApiError(Refusal.UNKNOWN_ROUND)
        if started.occasion.owner != player_id:
            raise ApiError(Refusal.NOT_SOLO)
        state = batcher.call(round_id, Close(game.clock.now()), lambda round_: round_.state)
        return RoundView.of(round_id, started, state, game.clock.now())

    @routes.get("/me/open-rounds")
    @routes.output(OpenRounds)
    @routes.doc(security=BEARER)
    def open_rounds() -> OpenRounds:
        """One's solo rounds that are still running"""
        player_id = caller(game.players).player_id
        latest = (view_of(game, game.solo.latest(player_id, mode)) for mode in SOLO_MODES)
        return OpenRounds(rounds=[view for view in latest if view and view.state is State.RUNNING])

    return routes


def view_of(game: Game, round_id: str | None) -> RoundView | None:
    if round_id is None:
        return None
    started, progress = game.rounds.started(round_id), game.results.progress(round_id)
    if started is None or progress is None:
        return None
    return RoundView.of(round_id, started, progress[0], game.clock.now())
