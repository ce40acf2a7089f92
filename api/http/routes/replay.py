"""A finished round, word by word: its steps, its standings at any instant, and an overview."""

from typing import Annotated

from pydantic import Field

from api.http.blueprint import Routes
from api.http.callers import Callers
from api.http.parameters import Shared, same_url_with
from domain.refusals import Refusal
from infra.queries import replays
from infra.queries.replays import CloseUp, Instant, Overview, Steps
from infra.store.streams import EventStore


class Following(Shared):
    player: Annotated[str, Field(max_length=180, description="Ids, separated by commas.")] = ""

    @property
    def player_ids(self) -> list[str]:
        return self.player.split(",") if self.player else []


class StepsQuery(Following):
    after: Annotated[int, Field(ge=0, description="The cursor of a `next` URL.")] = 0
    since: int = 0


class InstantQuery(Following):
    at: int | None = None


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.get("/api/v1/rounds/<round_id>/replay")
    def steps(round_id: str, query: StepsQuery) -> Steps | Refusal:
        """A page of a finished round's steps"""
        visit, followed = callers.visit(round_id, query.key), query.player_ids
        return replays.steps(store, visit, followed, query.after, query.since, same_url_with)

    @routes.get("/api/v1/rounds/<round_id>/standings")
    def standings(round_id: str, query: InstantQuery) -> Instant | Refusal:
        """A finished round's standings at any instant"""
        visit = callers.visit(round_id, query.key)
        return replays.standings(store, visit, query.player_ids, query.at)

    @routes.get("/api/v1/rounds/<round_id>/overview")
    def overview(round_id: str, query: Following) -> Overview | Refusal:
        """What a replay's page needs first: score curves and highlights"""
        return replays.overview(store, callers.visit(round_id, query.key), query.player_ids)

    @routes.get("/api/v1/rounds/<round_id>/players/<player_id>")
    def close_up(round_id: str, player_id: str, query: Shared) -> CloseUp | Refusal:
        """One player's highlights in a finished round, and the chains in which their words came"""
        return replays.close_up(store, callers.visit(round_id, query.key), player_id)
