"""Starting, finding again and ending a round of one's own."""

from datetime import date
from typing import Annotated, Literal

from apiflask import APIBlueprint
from pydantic import Field

from api.errors import granted
from api.http.callers import BEARER, Callers, address
from api.limits import Limits
from api.payloads import Payload
from domain.modes import MODES, solo_modes
from domain.modes.mode import SoloRequest
from infra.commands.batcher import Batcher
from infra.commands.grids import retry_while_no_grid
from infra.commands.solo import finish_solo, start_solo
from infra.queries.rounds import OpenRounds, open_rounds
from infra.queries.views import RoundView, name_among
from infra.store.streams import EventStore


def blueprint(
    store: EventStore, callers: Callers, limits: Limits, batcher: Batcher, duration: int
) -> APIBlueprint:
    routes = APIBlueprint("solo", __name__, url_prefix="/api/v1")

    class NewRound(Payload):
        mode: Annotated[str, name_among(solo_modes())]
        size: Literal[4, 5] | None = None
        level: int | None = None
        round_id: str | None = Field(None, description="For a ghost race: the round to race.")
        day: date | None = Field(None, strict=False, description="Or else the day.")

    @routes.post("/rounds")
    @routes.input(NewRound, arg_name="body")
    @routes.output(RoundView, 201)
    @routes.doc(security=BEARER, responses={200: "The daily attempt that is under way"})
    def start(body: NewRound) -> tuple[RoundView, int]:
        """Start a solo round, which ends one's earlier round in that mode"""
        asked = SoloRequest(
            callers.player_id(), **body.model_dump(exclude={"mode"}, exclude_none=True)
        )
        limits.start_round(address(), asked.player_id)
        mode = MODES[body.mode]
        started = granted(retry_while_no_grid(lambda: start_solo(store, mode, asked, duration)))
        return RoundView.of(started.round, store.clock.now()), 200 if started.resumed else 201

    @routes.post("/rounds/<round_id>/finish")
    @routes.output(RoundView)
    @routes.doc(security=BEARER)
    def finish(round_id: str) -> RoundView:
        """End one's own solo round"""
        finished = granted(finish_solo(store, batcher, round_id, callers.player_id()))
        return RoundView.of(finished, store.clock.now())

    @routes.get("/me/open-rounds")
    @routes.output(OpenRounds)
    @routes.doc(security=BEARER)
    def still_running() -> OpenRounds:
        """One's solo rounds that are still running"""
        return open_rounds(store, callers.player_id())

    return routes
