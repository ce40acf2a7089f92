"""Starting, finding again and ending a round of one's own."""

from datetime import date
from functools import partial
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from api.errors import granted
from api.http.blueprint import Routes
from api.http.callers import Callers, address
from api.limits import Limits
from api.payloads import ListTexts, Payload, read_grid, read_nickname
from api.payloads.word_lists import ListOutcome, left_out, read_words
from domain.modes import MODES, solo_modes
from domain.modes.mode import SoloRequest
from infra.commands.batcher import Batcher
from infra.commands.grids import retry_while_no_grid
from infra.commands.solo import finish_solo, start_solo
from infra.names import read_code
from infra.ops.disk import has_room
from infra.queries.rounds import OpenRounds, open_rounds
from infra.queries.views import RoundView, name_among
from infra.settings import Settings
from infra.store.streams import EventStore
from lexicon.dictionary import Lexicon


class StartedRound(RoundView, ListOutcome):
    pass


def register(
    routes: Routes,
    store: EventStore,
    callers: Callers,
    limits: Limits,
    batcher: Batcher,
    lexicon: Lexicon,
    settings: Settings,
) -> None:
    class NewRound(Payload):
        mode: Annotated[str, name_among(solo_modes())]
        size: Literal[4, 5] | None = None
        level: int | None = None
        round_id: str | None = Field(None, description="For a ghost race: the round to race.")
        day: date | None = Field(None, strict=False, description="Or else the day.")
        rival: str | None = Field(
            None, max_length=32, description="With `round_id`: the one player or hare to race."
        )
        code: Annotated[str, AfterValidator(read_code)] | None = Field(
            None, description="For a challenge."
        )
        nickname: str | None = Field(None, description="For a challenge: one's name there alone.")
        grid: str | None = Field(None, description="For training: 16 or 25 letters.")
        words: ListTexts | None = Field(None, description="Or words to build a grid around.")
        revise: bool | None = Field(None, description="Or the words that one keeps missing.")

    @routes.post("/api/v1/rounds", status=201, token=True, responses={200: "Resumed"})
    def start(body: NewRound) -> tuple[StartedRound, int]:
        """Start a solo round, which ends one's earlier round in that mode"""
        choices = body.model_dump(exclude_none=True)
        mode, player_id = MODES[choices.pop("mode")], callers.player_id()
        limits.ask_for_round(address(), player_id)
        if body.nickname is not None:
            choices["nickname"] = read_nickname(body.nickname, lexicon)
        if body.grid is not None:
            choices["grid"] = read_grid(body.grid, body.size)
        choices["words"] = read_words(body.words)
        asked = SoloRequest(player_id, **choices)
        if asked.orders_a_grid:
            limits.order_grid(address(), player_id)
        room = has_room(store.database, settings.disk_floor)
        start = partial(start_solo, store, mode, asked, settings.round_duration, room)
        started = granted(retry_while_no_grid(start))
        if not started.resumed:
            limits.charge_for_round(address(), asked.player_id)
        view = RoundView.of(started.round, store.clock.now())
        told = StartedRound(**dict(view), left_out=left_out(asked.words, view.asked_words))
        return told, 200 if started.resumed else 201

    @routes.post("/api/v1/rounds/<round_id>/finish", token=True)
    def finish(round_id: str) -> RoundView:
        """End one's own solo round"""
        finished = granted(finish_solo(store, batcher, round_id, callers.player_id()))
        return RoundView.of(finished, store.clock.now())

    @routes.get("/api/v1/me/open-rounds", token=True)
    def still_running() -> OpenRounds:
        """One's solo rounds that are still running"""
        return open_rounds(store, callers.player_id())
