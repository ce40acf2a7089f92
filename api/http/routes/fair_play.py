"""Fair play for players: reporting someone, asking for a review, and ruling as a host."""

from pydantic import BaseModel, Field

from api.errors import granted
from api.http.blueprint import Routes
from api.http.callers import Callers, address
from api.limits import Limits
from api.payloads import Payload
from domain.events import Ground
from domain.refusals import Refusal
from domain.reports import ReportReason
from infra.commands import decisions, reports
from infra.commands.settlement import revise_round
from infra.names import read_code
from infra.queries.evidence import Suspects, host_refusal, suspects_in_room, suspects_on_grid
from infra.queries.fair_play import OwnConduct, own_conduct
from infra.store.streams import EventStore


class NewReport(Payload):
    player_id: str
    reason: ReportReason = Field(strict=False)
    round_id: str | None = None


class Reported(BaseModel):
    message: str


def register(routes: Routes, store: EventStore, callers: Callers, limits: Limits) -> None:
    def asker() -> str:
        limits.ask_fair_play(player_id := callers.player_id())
        return player_id

    @routes.post("/api/v1/reports", status=201, token=True)
    def report(body: NewReport) -> Reported:
        """Report a player's name or their play to the moderators"""
        limits.report(address(), by := callers.player_id())
        granted(reports.report(store, by, body.player_id, body.reason, body.round_id))
        return Reported(message="Merci. La modération va regarder.")

    @routes.get("/api/v1/me/fair-play", token=True)
    def own() -> OwnConduct:
        """Whether one is set aside, and which of one's rounds are held"""
        return own_conduct(store, asker())

    @routes.post("/api/v1/me/review", status=204, token=True)
    def ask_for_review() -> Refusal | None:
        """Ask a moderator to look at one's held rounds, or at one's being set aside"""
        return decisions.ask_for_review(store, asker())

    @routes.get("/api/v1/rounds/<round_id>/evidence", token=True)
    def in_room(round_id: str) -> Suspects | Refusal:
        """What fair play sees in a settled round of one's room"""
        return suspects_in_room(store, round_id, asker())

    @routes.get("/api/v1/challenges/<code>/evidence", token=True)
    def on_grid(code: str) -> Suspects | Refusal:
        """What fair play sees in the attempts at a grid that one shared"""
        return suspects_on_grid(store, read_code(code) or "", asker())

    def rule(round_id: str, player_id: str, disqualified: bool) -> Refusal | None:
        limits.rule_as_host(address(), by := callers.player_id())
        granted(host_refusal(store, round_id, by, player_id))
        revision = revise_round(store, round_id, player_id, disqualified, Ground.HOST)
        if revision is Refusal.NOT_A_PLAYER:
            return Refusal.NOT_IN_THAT_ROUND
        return revision if isinstance(revision, Refusal) else None

    @routes.put("/api/v1/rounds/<round_id>/disqualified/<player_id>", status=204, token=True)
    def disqualify(round_id: str, player_id: str) -> Refusal | None:
        """Take a player out of a settled round of one's room"""
        return rule(round_id, player_id, disqualified=True)

    @routes.delete("/api/v1/rounds/<round_id>/disqualified/<player_id>", status=204, token=True)
    def reinstate(round_id: str, player_id: str) -> Refusal | None:
        """Put back a player whom one took out"""
        return rule(round_id, player_id, disqualified=False)
