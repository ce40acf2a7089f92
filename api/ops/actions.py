"""The ops API: what there is to do."""

from apiflask import APIBlueprint
from flask import request

from api.http.callers import address
from infra.commands.admin import Admin, Outcome
from infra.store.streams import EventStore


def register(routes: APIBlueprint, store: EventStore) -> None:
    def admin() -> Admin:
        through = "api" if "Authorization" in request.headers else "page"
        return Admin(store, actor=f"{through} {address()}")

    @routes.post("/rounds/<round_id>/retry")
    @routes.output(Outcome)
    def retry(round_id: str) -> Outcome:
        """Send an unsettled round to a worker again"""
        return admin().retry(round_id)

    @routes.post("/rounds/<round_id>/verify")
    @routes.output(Outcome)
    def verify(round_id: str) -> Outcome:
        """Hold a round against its events"""
        return admin().verify(round_id)

    @routes.put("/arena/pause")
    @routes.output(Outcome)
    def pause() -> Outcome:
        """Pause the arena after the current round"""
        return admin().pause(True)

    @routes.delete("/arena/pause")
    @routes.output(Outcome)
    def resume() -> Outcome:
        """Open the arena again"""
        return admin().pause(False)

    @routes.put("/rounds/<round_id>/disqualified/<player_id>")
    @routes.output(Outcome)
    def disqualify(round_id: str, player_id: str) -> Outcome:
        """Take a player out of a round's results"""
        return admin().disqualify(round_id, player_id, True)

    @routes.delete("/rounds/<round_id>/disqualified/<player_id>")
    @routes.output(Outcome)
    def reinstate(round_id: str, player_id: str) -> Outcome:
        """Undo a disqualification"""
        return admin().disqualify(round_id, player_id, False)

    @routes.put("/players/<player_id>/ban")
    @routes.output(Outcome)
    def ban(player_id: str) -> Outcome:
        """Ban a player"""
        return admin().ban(player_id, True)

    @routes.delete("/players/<player_id>/ban")
    @routes.output(Outcome)
    def unban(player_id: str) -> Outcome:
        """Lift a ban"""
        return admin().ban(player_id, False)

    @routes.post("/players/<player_id>/reset-nickname")
    @routes.output(Outcome)
    def reset_nickname(player_id: str) -> Outcome:
        """Give a player a harmless nickname"""
        return admin().reset_nickname(player_id)
