"""The ops API: tournaments."""

from pydantic import Field

from api.http.blueprint import Routes
from api.http.parameters import BackInTime, same_url_with
from api.ops.access import acting_as
from api.payloads import Payload
from infra.commands.admin import Outcome
from infra.queries.tournaments import Tournaments, list_tournaments
from infra.settings import Settings
from infra.store.streams import EventStore


class NewTournament(Payload):
    at: str | None = Field(None, description="As `--at` takes it. Null is with the next round.")
    rounds: int | None = None
    name: str | None = None


def register(routes: Routes, store: EventStore, settings: Settings) -> None:
    times = settings.tournament_times

    @routes.get("/api/v1/ops/tournaments")
    def listed(query: BackInTime) -> Tournaments:
        """Tournaments, latest first, with those that nobody played"""
        return list_tournaments(store, times, query.cursor, same_url_with, for_operator=True)

    @routes.post("/api/v1/ops/tournaments")
    def plan(body: NewTournament) -> Outcome:
        """Add a tournament"""
        return acting_as(store).plan_tournament(body.at, body.rounds, body.name)

    @routes.delete("/api/v1/ops/tournaments/<tournament_id>")
    def call_off(tournament_id: str) -> Outcome:
        """Call a tournament off, or cut it short after its current round"""
        return acting_as(store).call_off_tournament(tournament_id, times)
