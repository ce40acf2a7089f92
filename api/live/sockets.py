"""What each socket message does."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import ValidationError

from api.errors import ApiError, malformed
from api.live.batcher import Batcher
from api.live.feed import Feed
from api.live.messages import (
    Ack,
    Answer,
    ArenaSnapshot,
    Empty,
    RoundJoin,
    Snapshot,
    Time,
    WordSubmit,
)
from api.live.pace import Pace
from api.live.round_channel import RoundChannel
from api.live.wire import Connection, Reply
from api.payloads import Payload
from api.views import OwnWord
from domain.events import ArenaRoundScheduled, ArenaRoundStarted, WordAccepted
from domain.play import Join, Submit
from domain.refusals import Refusal
from domain.round import Round
from domain.words import Verdict, fold
from infra.bootstrap import Game

_MAX_UNECHOED = 1_000


class Sockets:
    def __init__(self, game: Game, batcher: Batcher, feed: Feed) -> None:
        self._game = game
        self._batcher = batcher
        self._feed = feed
        self._word_pace = Pace(per_second=20, burst=100)
        self._request_pace = Pace(per_second=5, burst=100)
        self._requests: dict[str, tuple[type[Payload], Callable[[Connection, Any], Ack]]] = {
            "arena.join": (Empty, self._join_arena),
            "round.join": (RoundJoin, self._join_round),
            "clock.read": (Empty, lambda *_: Time(server_time=game.clock.now())),
        }

    def identify(self, auth: object) -> str:
        match auth:
            case {"token": str(token)} if player := self._game.players.authenticate(token):
                return player.player_id
        raise ApiError("bad_token")

    def receive(self, connection: Connection, name: str, payload: Any, reply: Reply) -> None:
        try:
            if name == "word.submit":
                self._word_pace.spend(connection.player_id, time.monotonic())
                self._submit(connection, WordSubmit.model_validate(payload), reply)
            elif name in self._requests:
                self._request_pace.spend(connection.player_id, time.monotonic())
                shape, handle = self._requests[name]
                reply(handle(connection, shape.model_validate(payload)))
            else:
                raise ApiError("not_found", "Ce message n’existe pas.")
        except ValidationError as error:
            raise malformed(error) from None

    def forget_idle(self) -> None:
        for pace in (self._word_pace, self._request_pace):
            pace.forget_idle(time.monotonic())

    def _submit(self, connection: Connection, message: WordSubmit, reply: Reply) -> None:
        path = None if message.path is None else tuple(message.path)
        now = self._game.clock.now()
        submission = Submit(now, connection.player_id, message.submission_id, message.word, path)
        self._batcher.put(message.round_id, submission, partial(_answer, submission), reply)
        # A socket that watches nothing is never echoed to, and would gather ids for ever.
        if len(connection.own_submissions) >= _MAX_UNECHOED:
            connection.own_submissions.clear()
        connection.own_submissions.add(message.submission_id)

    def _join_arena(self, connection: Connection, _: Empty) -> ArenaSnapshot:
        self._feed.leave(connection)
        self._feed.arena.add(connection)
        now = self._game.clock.now()
        match self._feed.arena.latest:
            case ArenaRoundStarted(round_id=round_id, ends_at=ends_at) if now < ends_at:
                try:
                    return ArenaSnapshot(**dict(self._enter(connection, round_id)))
                except ApiError as error:
                    if error.problem.code != Refusal.ROUND_OVER:
                        raise
            case ArenaRoundScheduled(starts_at=at, after_round_id=last) if now < at:
                return ArenaSnapshot(server_time=now, next_round_at=at, last_round_id=last)
        return ArenaSnapshot(server_time=self._game.clock.now())

    def _join_round(self, connection: Connection, message: RoundJoin) -> Snapshot:
        return self._enter(connection, message.round_id, leave=True)

    def _enter(self, connection: Connection, round_id: str, leave: bool = False) -> Snapshot:
        channel: RoundChannel = self._feed.rounds.get(round_id)
        join = Join(self._game.clock.now(), connection.player_id)
        words = self._batcher.call(round_id, join, partial(_own_words, connection.player_id))
        if leave:
            self._feed.leave(connection)
        channel.add(connection)
        channel.freshen()
        return Snapshot(
            round=channel.view(),
            words=words,
            score=sum(word.points for word in words),
            leaderboard=channel.leaderboard,
            server_time=self._game.clock.now(),
        )


def _own_words(player_id: str, round_: Round) -> list[OwnWord]:
    found = round_.sheets[player_id].found
    return [OwnWord.of(round_.solution[key], round_.start.scale) for key in found]


def _answer(submission: Submit, round_: Round) -> Answer:
    sheet = round_.sheets[submission.player_id]
    event = sheet.answers[submission.submission_id]
    if isinstance(event, WordAccepted):
        verdict, key, points = Verdict.ACCEPTED, event.key, event.points
    else:
        verdict, key, points = event.verdict, fold(event.typed), 0
    # Spelling any other word would tell that it is in the solution.
    known = verdict in (Verdict.ACCEPTED, Verdict.DUPLICATE)
    spellings = round_.solution[key].spellings if known else ()
    return Answer(
        verdict=verdict,
        key=key,
        display=spellings[0] if known else key.lower(),
        spellings=spellings,
        points=points,
        score=sheet.score,
    )
