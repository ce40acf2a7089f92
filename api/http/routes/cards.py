"""What a player's public card shows."""

from api.http.blueprint import Routes
from api.http.callers import Callers
from api.http.parameters import BackInTime, same_url_with
from api.limits import Limits
from domain.refusals import Refusal
from infra.queries.public_rounds import PublicRounds, Versus, public_rounds, versus
from infra.queries.ratings import PlayerCard, public_card
from infra.queries.records import PersonalBests, arena_records
from infra.store.streams import EventStore


def register(routes: Routes, store: EventStore, callers: Callers, limits: Limits) -> None:
    @routes.get("/api/v1/players/<player_id>")
    def card(player_id: str) -> PlayerCard | Refusal:
        """What anyone may know of a player"""
        return public_card(store, player_id)

    @routes.get("/api/v1/players/<player_id>/rounds")
    def rounds(player_id: str, query: BackInTime) -> PublicRounds | Refusal:
        """The arena rounds that a player played, latest first"""
        return public_rounds(store, player_id, callers.viewer(), query.cursor, same_url_with)

    @routes.get("/api/v1/players/<player_id>/records")
    def records(player_id: str) -> PersonalBests | Refusal:
        """A player's best score, most words and longest word in the arena"""
        return arena_records(store, player_id)

    @routes.get("/api/v1/players/<player_id>/versus", token=True)
    def head_to_head(player_id: str) -> Versus | Refusal:
        """How one has fared against a player in the arena"""
        limits.compare(caller := callers.player_id())
        return versus(store, player_id, caller)
