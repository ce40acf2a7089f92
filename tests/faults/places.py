"""Where a contestant plays. A place joins on each new socket, and keeps its rounds coming."""

from tests.faults.history import now
from tests.support.connection import RefusedError

ANSWER_SECONDS = 2
"""Then the link is given up for another, while the first copy of a message may be on its way."""
_BREAK = 1_000
"""Between two rounds that the player starts."""
_UNTIMED = 2_000
"""How long a training round is played."""


class Arena:
    def join(self, player):
        _enter(player, "arena.join")

    def act(self, player, latest_round, rng):
        """The arena starts its own rounds."""


class Guest:
    def __init__(self, code):
        self._room = {"code": code}

    def join(self, player):
        _enter(player, "room.join", self._room)

    def act(self, player, latest_round, rng):
        """Hearing of no new round, a guest who was removed knocks until they are let back in."""
        if latest_round and now() > latest_round["ends_at"] + 2 * _BREAK:
            self.join(player)


class Host(Guest):
    """Starts round after round, and now and then removes the guest from one."""

    def __init__(self, code, guest_id):
        super().__init__(code)
        self._guest = self._room | {"player_id": guest_id}

    def act(self, player, latest_round, rng):
        if not latest_round or now() > latest_round["ends_at"] + _BREAK:
            # Between rounds only, so that a guest who is removed from one stays out of it.
            player.call("room.readmit", self._guest, ANSWER_SECONDS)
            player.call("room.start", self._room, ANSWER_SECONDS)
            self.join(player)
        elif rng.random() < 0.02:
            player.call("room.remove", self._guest, ANSWER_SECONDS)


class Solo:
    """Timed levels, and training rounds that the player ends."""

    def join(self, player):
        """A word needs no join."""

    def act(self, player, latest_round, rng):
        if latest_round and now() < latest_round["starts_at"] + _UNTIMED + _BREAK:
            return
        if latest_round and latest_round["ends_at"] is None:
            player.post(f"/api/v1/rounds/{latest_round['round_id']}/finish", timeout=ANSWER_SECONDS)
        choice = rng.choice([{"mode": "training"}, {"mode": "journey", "level": 1}])
        answer = player.post("/api/v1/rounds", json=choice, timeout=ANSWER_SECONDS)
        if answer.ok:
            player.messages.append(("round.started", answer.json()))


def _enter(player, message, payload=None):
    snapshot = player.call(message, payload, ANSWER_SECONDS)
    if snapshot["ok"]:
        player.messages.append(("round.started", snapshot["round"]))
    # A guest who was removed keeps their socket, and goes on sending words.
    elif snapshot["error"]["code"] != "removed":
        raise RefusedError(snapshot["error"])
