"""One's own past: statistics, best words, history, and a copy of it all."""

from collections.abc import Iterator
from typing import Any, Self

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel
from pydantic_core import to_json

from api.http.callers import BEARER, caller, holder
from api.http.paging import Cursor, same_url_with
from api.limits import Limits
from domain.boards import board
from domain.rules import Mode
from infra.bootstrap import Game
from infra.commands.solo import SOLO_MODES
from infra.identity.players import Player
from infra.names import ROUND
from infra.queries.profiles import Played

_HISTORY_PAGE = 20
_BEST_WORDS = 10


class Statistics(BaseModel):
    rounds: int
    wins: int
    score: int
    best: int
    words: int


class BestWord(BaseModel):
    key: str
    display: str
    round_id: str


class Profile(BaseModel):
    player_id: str
    nickname: str
    created_at: int
    modes: dict[Mode, Statistics]
    best_words: list[BestWord]


class PastRound(BaseModel):
    round_id: str
    mode: Mode
    scope: str | None
    ended_at: int
    rank: int
    players: int
    score: int
    words: int

    @classmethod
    def of(cls, played: Played) -> Self:
        return cls(words=len(played.keys), **played._asdict())


class History(BaseModel):
    rounds: list[PastRound]
    next: str | None


def blueprint(game: Game, limits: Limits) -> APIBlueprint:
    routes = APIBlueprint("profile", __name__, url_prefix="/api/v1/me")

    @routes.get("/profile")
    @routes.output(Profile)
    @routes.doc(security=BEARER)
    def profile() -> Profile:
        """One's statistics in each mode, and one's longest words"""
        return _profile(game, caller(game.players))

    @routes.get("/history")
    @routes.input(Cursor, location="query", arg_name="cursor")
    @routes.output(History)
    @routes.doc(security=BEARER)
    def history(cursor: Cursor) -> History:
        """One's settled rounds, latest first"""
        player_id = caller(game.players).player_id
        played = game.profiles.history(player_id, _HISTORY_PAGE + 1, cursor.place)
        page = [PastRound.of(each) for each in played[:_HISTORY_PAGE]]
        more = len(played) > len(page)
        following = (
            same_url_with(before=f"{page[-1].ended_at}-{page[-1].round_id}") if more else None
        )
        return History(rounds=page, next=following)

    @routes.get("/export")
    @routes.doc(security=BEARER)
    def export() -> Response:
        """All that is stored about oneself, as a JSON file"""
        player = holder(game.players)
        limits.export(player.player_id)
        headers = {"Content-Disposition": 'attachment; filename="chasse-aux-mots.json"'}
        return Response(_export(game, player), mimetype="application/json", headers=headers)

    return routes


def _profile(game: Game, player: Player) -> Profile:
    tallies = game.rankings.of_player(player.player_id, [board(mode) for mode in Mode])
    found = {
        key: played.round_id
        for played in game.profiles.with_longest_words(player.player_id, _BEST_WORDS)
        for key in played.keys
    }

    def best_word(key: str) -> BestWord:
        return BestWord(key=key, display=game.rounds.display(found[key], key), round_id=found[key])

    return Profile(
        player_id=player.player_id,
        nickname=player.nickname,
        created_at=player.created_at,
        modes={Mode(name): Statistics(**tally._asdict()) for name, tally in tallies.items()},
        best_words=[best_word(key) for key in sorted(found, key=len, reverse=True)[:_BEST_WORDS]],
    )


def _export(game: Game, player: Player) -> Iterator[bytes]:
    """Written a round at a time: a regular has thousands."""
    player_id = player.player_id
    head = {"profile": _profile(game, player), "room_nicknames": game.players.aliases(player_id)}
    yield to_json(head).removesuffix(b"}") + b',"rounds":['
    for number, round_ in enumerate(_rounds(game, player_id)):
        events = game.store.of_player(ROUND + round_["round_id"], player_id)
        named = [{"type": type(event).__name__, "data": event} for event in events]
        yield (b",\n" if number else b"\n") + to_json(round_ | {"events": named})
    yield b"\n]}\n"


def _rounds(game: Game, player_id: str) -> Iterator[dict[str, Any]]:
    for mode in SOLO_MODES:
        round_id = game.solo.latest(player_id, mode)
        if round_id and not game.results.of_player(round_id, player_id):
            yield {"round_id": round_id, "mode": mode}
    yield from (dict(PastRound.of(played)) for played in game.profiles.whole_history(player_id))
