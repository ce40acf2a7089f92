"""The messages of play itself: a word, a hint. A word's way through the server begins here."""

import re
from dataclasses import dataclass
from functools import partial
from hashlib import sha256

from api.errors import granted
from api.limits import Limits
from api.sockets.channels.arena import ArenaChannel
from api.sockets.messages import Hint, HintAnswer, HintAsk, WordAnswer, WordSubmit
from api.transport.socket_server import Connection, Reply
from domain.events import WordAccepted
from domain.round.decide import AskHint, Submit
from domain.round.hints import LENGTH, WORD
from domain.round.state import Round
from domain.words import Verdict, fold
from infra.commands.batcher import Batcher
from infra.runtime.clock import Clock
from lexicon.dictionary import french

_MAX_UNECHOED = 1_000
_COUNTER_OR_UUID = re.compile(r"[0-9a-f-]+")


@dataclass
class Words:
    clock: Clock
    batcher: Batcher
    limits: Limits
    arena: ArenaChannel

    def submit(self, connection: Connection, payload: object, reply: Reply) -> None:
        """The batcher answers once the word is on disk. Meanwhile, the socket is free."""
        self.limits.word(connection.address, connection.player_id)
        message = WordSubmit.model_validate(payload)
        path = None if message.path is None else tuple(message.path)
        now, stored_id = self.clock.now(), _without_text(message.submission_id)
        submission = Submit(now, connection.player_id, stored_id, message.word, path, french())
        self.batcher.put(message.round_id, submission, partial(_answer, submission), reply)
        self.arena.hear_a_word(message.round_id, now)
        # A socket that watches nothing is never echoed to, and would gather ids for ever.
        if len(connection.own_submissions) >= _MAX_UNECHOED:
            connection.own_submissions.clear()
        connection.own_submissions.add(stored_id)

    def ask_hint(self, connection: Connection, message: HintAsk) -> HintAnswer:
        ask = AskHint(self.clock.now(), connection.player_id, message.key)
        answer = partial(hint_of, ask.player_id, wanted=ask.key)
        hint = self.batcher.call(message.round_id, ask, answer)
        return HintAnswer(hint=granted(hint))


def hint_of(player_id: str, round_: Round, wanted: str | None = None) -> Hint | None:
    """All that the player has been told of the `wanted` word, or else of the latest."""
    sheet = round_.sheets[player_id]
    key = sheet.hint.key if sheet.hint else None
    if wanted in round_.start.occasion.words and wanted not in sheet.found:
        key = wanted
    if key is None or key not in sheet.hinted:
        return None
    word, stage = round_.solution[key], sheet.hinted[key]
    hint = Hint(cell=word.path[0], length=len(key) if stage >= LENGTH else None)
    if stage >= WORD:
        hint.key, hint.display, hint.path = word.key, word.display, word.path
    return hint


def _without_text(submission_id: str) -> str:
    """A program picks its ids freely, and they are stored for good."""
    if _COUNTER_OR_UUID.fullmatch(submission_id):
        return submission_id
    return sha256(submission_id.encode()).hexdigest()[:16]


def _answer(submission: Submit, round_: Round) -> WordAnswer:
    sheet = round_.sheets[submission.player_id]
    event = sheet.answers[submission.submission_id]
    if isinstance(event, WordAccepted):
        verdict, key, points = Verdict.ACCEPTED, event.key, event.points
    else:
        verdict, key, points = event.verdict, fold(event.typed or submission.word), 0
    # Spelling any other word would tell that it is in the solution.
    known = verdict in (Verdict.ACCEPTED, Verdict.DUPLICATE)
    spellings = round_.solution[key].as_typed(sheet.spellings).spellings if known else ()
    return WordAnswer(
        verdict=verdict,
        key=key,
        display=spellings[0] if known else key.lower(),
        spellings=spellings,
        points=points,
        score=sheet.score,
        asked=known and key in round_.start.occasion.words,
        hinted=known and key in sheet.hinted,
    )
