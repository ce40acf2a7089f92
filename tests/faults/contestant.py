"""A player who plays on through anything, as the page does, and writes everything down."""

import threading
from contextlib import suppress
from itertools import count

from requests import RequestException
from socketio.exceptions import SocketIOError

from tests.faults.history import Attempt, Submission, now
from tests.faults.places import ANSWER_SECONDS
from tests.support.connection import RefusedError
from tests.support.store import words_of

PAUSE_SECONDS = 0.12


class Contestant:
    def __init__(self, player, place, transport, history, rng):
        self._player = player
        self._place = place
        self._transport = transport
        self._history = history
        self._rng = rng
        self._ids = map(str, count())
        self._words = {}
        """Of each round that the player has heard of, oldest first."""
        self._latest_round = None
        self._answered = []
        self._socket = None

    def play(self, enough, abandon):
        """Until `enough` is set, and the word in hand has its answer; or at once on `abandon`."""
        submission = None
        while (submission or not enough.is_set()) and not abandon.is_set():
            with suppress(SocketIOError, RefusedError, RequestException):
                self._stay_connected()
                if not (submission or enough.is_set()):
                    self._place.act(self._player, self._latest_round, self._rng)
                self._learn_of_rounds()
                submission = submission or self._choose()
                if submission and self._send(submission).is_final:
                    self._answered.append(submission)
                    submission = None
            abandon.wait(self._rng.uniform(0.5, 1.5) * PAUSE_SECONDS)
        self._player.disconnect()

    def _stay_connected(self):
        # Without a reload now and then, a process that was killed would never get players back.
        if not (self._socket and self._socket.connected) or self._rng.random() < 0.03:
            self._socket = None
            socket = self._player.connect(self._transport)
            self._place.join(self._player)
            self._socket = socket

    def _learn_of_rounds(self):
        while self._player.messages:
            name, round_ = self._player.messages.pop(0)
            if name == "round.started" and round_ and round_["round_id"] not in self._words:
                self._words[round_["round_id"]] = words_of(round_)
                self._latest_round = round_

    def _choose(self):
        rng, rounds = self._rng, list(self._words)
        if not rounds:
            return None
        if self._answered and rng.random() < 0.1:
            return rng.choice(rng.choice([self._answered[-5:], self._answered]))
        round_id = rng.choice(rounds) if rng.random() < 0.05 else rounds[-1]
        # From a short list, so that duplicates come by themselves.
        word = rng.choice(self._words[round_id][::3])
        word = rng.choices([word, word[::-1], word[:2], f"{word}-", "ZZZZ"], [16, 1, 1, 1, 1])[0]
        return Submission(round_id, self._player.id, next(self._ids), word)

    def _send(self, submission):
        attempt = send(self._socket, submission, self._history, ANSWER_SECONDS)
        if attempt.answer is None:
            self._socket = None
        return attempt


def send(socket, submission, history, timeout):
    """Send a word once. An answer that comes after the timeout is still written down."""
    attempt, answered = Attempt(submission, now()), threading.Event()

    def note(answer):
        attempt.answered_at, attempt.answer = now(), answer
        answered.set()

    history.attempts.append(attempt)
    socket.emit("word.submit", vars(submission), callback=note)
    answered.wait(timeout)
    return attempt
