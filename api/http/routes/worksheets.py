"""Grids to print."""

from typing import Literal

from api.errors import granted
from api.http.blueprint import Routes
from api.http.callers import Callers, address
from api.limits import Limits
from api.payloads import WithWords
from api.payloads.word_lists import ListOutcome, left_out
from infra.commands.grids import retry_while_no_grid
from infra.commands.worksheets import Worksheet, make_worksheet
from infra.store.streams import EventStore


class NewWorksheet(WithWords):
    size: Literal[4, 5] = 4


class MadeWorksheet(Worksheet, ListOutcome):
    pass


def register(routes: Routes, store: EventStore, callers: Callers, limits: Limits) -> None:
    @routes.post("/api/v1/worksheets", status=201, token=True)
    def worksheet(body: NewWorksheet) -> MadeWorksheet:
        """A grid of its own with its answers, to play on paper"""
        player_id, words = callers.player_id(), body.wanted()
        limits.ask_for_round(address(), player_id)
        if words:
            limits.order_grid(address(), player_id)
        made = granted(
            retry_while_no_grid(lambda: make_worksheet(store, body.size, words, player_id))
        )
        limits.charge_for_round(address(), player_id)
        return MadeWorksheet(**dict(made), left_out=left_out(words, made.asked_words))
