"""Shared grids. An attempt starts as any solo round does, with `POST /rounds`."""

from typing import Annotated, Literal

from pydantic import Field

from api.errors import granted
from api.http.blueprint import Routes
from api.http.callers import Callers, address
from api.http.parameters import Paging, same_url_with
from api.limits import Limits
from api.payloads import Rename, WithWords, read_nickname
from api.word_lists import ListOutcome, left_out
from domain.challenge import MAX_DAYS, USUAL_DAYS
from domain.orders import Order
from domain.refusals import Refusal
from infra.commands.challenges import open_challenge
from infra.commands.grids import retry_while_no_grid
from infra.commands.nicknames import rename_challenger
from infra.names import read_code
from infra.queries import challenges
from infra.queries.challenges import ChallengeLink, ChallengeView, Comparison, OwnChallenges
from infra.store.streams import EventStore
from lexicon.dictionary import french


class NewChallenge(WithWords):
    days: Annotated[int, Field(ge=1, le=MAX_DAYS)] = USUAL_DAYS
    size: Literal[4, 5] = 4


class OpenedChallenge(ChallengeLink, ListOutcome):
    pass


def register(
    routes: Routes, store: EventStore, callers: Callers, limits: Limits, duration: int
) -> None:
    @routes.post("/api/v1/challenges", status=201, token=True)
    def share_a_grid(body: NewChallenge) -> OpenedChallenge:
        """Open a challenge on a fresh grid"""
        creator = callers.player_id()
        limits.ask_for_challenge(address(), creator)
        if words := body.wanted():
            limits.order_grid(address(), creator)
        order = Order(body.size, words)
        code, opened = granted(
            retry_while_no_grid(lambda: open_challenge(store, creator, body.days, duration, order))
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
        """Who found what: for those who have played it, and for anyone once it has ended"""
        return challenges.comparison(store, read_code(code) or "", callers.viewer())

    @routes.put("/api/v1/challenges/<code>/players/<player_id>", status=204, token=True)
    def rename_player(code: str, player_id: str, body: Rename) -> Refusal | None:
        """As its creator, give a player of a challenge another name there"""
        by = callers.player_id()
        limits.rename(by)
        nickname = read_nickname(body.nickname, french())
        return rename_challenger(store, read_code(code) or "", by, player_id, nickname)

    @routes.get("/api/v1/me/challenges", token=True)
    def own() -> OwnChallenges:
        """The latest challenges that one opened or attempted, each with its latest answer"""
        return challenges.own_challenges(store, callers.player_id())
