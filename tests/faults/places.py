"""Where a contestant plays. A place joins on each new socket, and keeps its rounds coming."""

from itertools import cycle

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
    """Starts round after round and match after match, and now and then removes the guest."""

    def __init__(self, code, guest_id):
        super().__init__(code)
        self._guest = self._room | {"player_id": guest_id}

    def act(self, player, latest_round, rng):
        if not latest_round or now() > latest_round["ends_at"] + _BREAK:
            # Between rounds only, so that a guest who is removed from one stays out of it.
            player.call("room.readmit", self._guest, ANSWER_SECONDS)
            started = player.call("room.start", self._room, ANSWER_SECONDS)
            if not started["ok"] and started["error"]["code"] == "match_over":
                player.call("room.new_match", self._room, ANSWER_SECONDS)
            self.join(player)
        elif rng.random() < 0.02:
            player.call("room.remove", self._guest, ANSWER_SECONDS)


class Club(Guest):
    """Its one member schedules match after match, and never starts a round."""

    def act(self, player, latest_round, rng):
        if latest_round and now() < latest_round["ends_at"] + _BREAK:
            return
        lobby = player.call("room.configure", self._room, ANSWER_SECONDS)
        calendar = lobby["ok"] and lobby["room"]["calendar"]
        if calendar and not (calendar["running"] or calendar["starts_at"]):
            player.call("room.schedule", self._room | {"starts_at": now() + _BREAK}, ANSWER_SECONDS)


class Solo:
    """Each solo mode in turn. The daily is refused once it is played, and the next mode follows."""

    def __init__(self):
        self._modes = cycle(["daily", "training", "challenge", "ghost", "journey"])

    def join(self, player):
        """A word needs no join."""

    def act(self, player, latest_round, rng):
        if latest_round and now() < latest_round["starts_at"] + _UNTIMED + _BREAK:
            return
        if latest_round and latest_round["ends_at"] is None:
            player.post(f"/api/v1/rounds/{latest_round['round_id']}/finish", timeout=ANSWER_SECONDS)
        wish = _wish(player, next(self._modes))
        answer = player.post("/api/v1/rounds", json=wish, timeout=ANSWER_SECONDS)
        if answer.ok:
            player.messages.append(("round.started", answer.json()))


def _wish(player, mode):
    """If what the mode needs can't be had just now, the wish lacks it and is refused."""
    if mode == "challenge":
        opened = player.post("/api/v1/challenges", timeout=ANSWER_SECONDS)
        return {"mode": mode, "code": opened.ok and opened.json()["code"]}
    if mode == "ghost":
        past = player.get("/api/v1/arena/rounds", timeout=ANSWER_SECONDS)
        rounds = past.ok and past.json()["rounds"]
        return {"mode": mode, "round_id": rounds and rounds[0]["round_id"]}
    return {"mode": mode} | ({"level": 1} if mode == "journey" else {})


def _enter(player, message, payload=None):
    snapshot = player.call(message, payload, ANSWER_SECONDS)
    if snapshot["ok"]:
        player.messages.append(("round.started", snapshot["round"]))
    # A guest who was removed keeps their socket, and goes on sending words.
    elif snapshot["error"]["code"] != "removed":
        raise RefusedError(snapshot["error"])
