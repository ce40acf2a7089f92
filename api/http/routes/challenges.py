"""Shared grids. An attempt starts as any solo round does, with `POST /rounds`."""

from typing import Annotated, Literal

from pydantic import Field

from api.errors import granted
from api.http.blueprint import Routes
from api.http.callers import Callers, address
from api.http.parameters import Paging, same_url_with
from api.limits import Limits
from api.payloads import Payload, Rename, WithWords, read_nickname, read_title
from api.payloads.word_lists import ListOutcome, left_out
from domain.challenge import MAX_DAYS, USUAL_DAYS
from domain.orders import Order
from domain.refusals import Refusal
from infra.commands.challenges import open_challenge, open_rematch, set_removal, shorten_homework
from infra.commands.grids import retry_while_no_grid
from infra.commands.nicknames import rename_challenger
from infra.names import read_code
from infra.queries import challenges
from infra.queries.challenges import ChallengeLink, ChallengeView, Comparison
from infra.queries.own_challenges import OwnChallenges, own_challenges
from infra.queries.views import SolutionView
from infra.store.streams import EventStore
from lexicon.dictionary import french


class NewChallenge(WithWords):
    days: Annotated[int, Field(ge=1, le=MAX_DAYS)] = USUAL_DAYS
    size: Literal[4, 5] = 4
    name: str | None = None


class OpenedChallenge(ChallengeLink, ListOutcome):
    pass


class NewDeadline(Payload):
    days: Annotated[int, Field(ge=0, le=MAX_DAYS, description="From now. 0 ends it at once.")]


class WhichChallenges(Paging):
    homework: Annotated[bool, Field(description="Only the homework that one set.")] = False


def register(
    routes: Routes, store: EventStore, callers: Callers, limits: Limits, duration: int
) -> None:
    @routes.post("/api/v1/challenges", status=201, token=True)
    def share_a_grid(body: NewChallenge) -> OpenedChallenge:
        """Open a challenge on a fresh grid"""
        creator = callers.player_id()
        limits.ask_for_challenge(address(), creator)
        name = read_title(body.name or "")
        if words := body.wanted():
            limits.order_grid(address(), creator)
        order = Order(body.size, words)
        code, opened = granted(
            retry_while_no_grid(
                lambda: open_challenge(store, creator, body.days, duration, order, name)
            )
        )
        limits.charge_for_round(address(), creator)
        return OpenedChallenge(
            code=code, ends_at=opened.ends_at, left_out=left_out(words, opened.words)
        )

    @routes.get("/api/v1/challenges/<code>")
    def page(code: str, query: Paging) -> ChallengeView | Refusal:
        """A challenge and its ranking, with nothing of its grid"""
        code, viewer = read_code(code) or "", callers.viewer()
        return challenges.challenge_page(store, code, viewer, query.after, same_url_with)

    @routes.get("/api/v1/challenges/<code>/words")
    def words(code: str) -> Comparison | Refusal:
        """Who found what: for those who played (homework: its teacher), and for all once it ends"""
        return challenges.comparison(store, read_code(code) or "", callers.viewer())

    @routes.get("/api/v1/challenges/<code>/solution")
    def solution(code: str) -> SolutionView | Refusal:
        """Every word of its grid, for whoever may see who found what"""
        return challenges.challenge_solution(store, read_code(code) or "", callers.viewer())

    @routes.post(
        "/api/v1/challenges/<code>/rematch", status=201, token=True, responses={200: "Open already"}
    )
    def rematch(code: str) -> tuple[ChallengeLink, int]:
        """The one rematch of a challenge, to which all who played it are invited"""
        code, by = read_code(code) or "", callers.player_id()
        limits.ask_for_challenge(address(), by)
        link, is_new = granted(retry_while_no_grid(lambda: open_rematch(store, code, by, duration)))
        if is_new:
            limits.charge_for_round(address(), by)
        return link, 201 if is_new else 200

    def creator() -> str:
        limits.rule_as_host(address(), player_id := callers.player_id())
        return player_id

    @routes.patch("/api/v1/challenges/<code>", token=True)
    def bring_forward(code: str, body: NewDeadline) -> ChallengeLink | Refusal:
        """Bring the deadline of one's homework forward"""
        return shorten_homework(store, read_code(code) or "", creator(), body.days)

    @routes.put("/api/v1/challenges/<code>/players/<player_id>", status=204, token=True)
    def rename_player(code: str, player_id: str, body: Rename) -> Refusal | None:
        """Give a pupil another name in one's homework"""
        by = callers.player_id()
        limits.rename(by)
        nickname = read_nickname(body.nickname, french())
        return rename_challenger(store, read_code(code) or "", by, player_id, nickname)

    @routes.delete("/api/v1/challenges/<code>/players/<player_id>", status=204, token=True)
    def remove(code: str, player_id: str) -> Refusal | None:
        """Take an attempt out of a grid that one shared"""
        return set_removal(store, read_code(code) or "", creator(), player_id, removed=True)

    @routes.post("/api/v1/challenges/<code>/players/<player_id>/readmit", status=204, token=True)
    def readmit(code: str, player_id: str) -> Refusal | None:
        """Put back an attempt that one took out"""
        return set_removal(store, read_code(code) or "", creator(), player_id, removed=False)

    @routes.get("/api/v1/me/challenges", token=True)
    def own(query: WhichChallenges) -> OwnChallenges:
        """The challenges that one opened, attempted or is invited to, latest first"""
        player_id = callers.player_id()
        return own_challenges(store, player_id, query.homework, query.after, same_url_with)
