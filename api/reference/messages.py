"""The socket's messages, which OpenAPI has no place for."""

from dataclasses import dataclass

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from api.reference.schemas import Schema
from api.sockets.messages import NEWS, REQUESTS

SUMMARIES = {
    "word.submit": "Play a word. Sent again with the same `submission_id`, it counts once",
    "hint.ask": "In training: a word's first cell, then its length, then the word",
    "site.read": "Read the build that is served, and the operator's notice",
    "clock.read": "The server's time",
    "arena.join": "Play in the arena's running round, and in each one that follows",
    "round.join": "Follow a round that one may play",
    "round.watch": "Be sent `round.revised` for this round",
    "room.join": "Take a seat in a room, or change one's name there",
    "room.watch": "Follow a room as a big screen, without playing",
    "room.trust_screen": "Say whether a big screen is the host's, and so leads the count",
    "room.leave": "Give up one's seat",
    "room.revealed": "A big screen has finished showing the count",
    "room.start": "For a host or the stand-in: start a round",
    "room.new_match": "For a host: start the totals again",
    "room.schedule": "For a host: have the next match start and run by itself, once or weekly",
    "room.promote": "For the creator: name a co-host, or end that",
    "room.progress": "Each player's score and count of words in the running round",
    "room.configure": "For a host: set the options or the list of words, or lock the room",
    "room.remove": "For a host: put a player out",
    "room.readmit": "For a host: let a removed player join again",
    "room.rename": "For a host: give a player a name in this room alone",
    "room.assign": "For a host, between rounds: move a player to a team, numbered from 1",
    "room.draw_teams": "For a host, between rounds: draw the teams again, among those present",
    "arena.scheduled": "When the arena's next round starts",
    "arena.paused": "The operator has stopped the arena, or opened it again",
    "arena.tournament": "Another tournament is now the next to begin",
    "round.started": "A round has started. It may repeat the round of a snapshot",
    "round.closed": "A round takes no more words",
    "round.settled": "A round's results are ready",
    "round.solution": "The solution of a round with a crowd, so that nobody need ask for it",
    "round.report": "The results of a round with a crowd, so that nobody need ask for them",
    "round.revised": "A settled round's results have changed",
    "site.updated": "The operator's notice has changed or ended",
    "player.updated": "This player has a new nickname",
    "leaderboard": "The ten best of a running round, and how many players have each score",
    "word.found": "A word that this player found on another socket",
    "room.updated": "A room's members, options or rounds have changed",
    "room.removed": "This player has been put out of the room",
    "room.left": "This player has left the room",
}


@dataclass(frozen=True)
class Message:
    name: str
    summary: str
    payload: Schema
    answer: Schema | None = None


@dataclass(frozen=True)
class Protocol:
    requests: list[Message]
    news: list[Message]
    models: dict[str, Schema]


def socket_protocol() -> Protocol:
    used = [*(model for pair in REQUESTS.values() for model in pair), *NEWS.values()]
    references, schema = models_json_schema([(model, "validation") for model in used])

    def message(name: str, *models: type[BaseModel]) -> Message:
        shapes = (references[model, "validation"] for model in models)
        return Message(name, SUMMARIES.get(name, ""), *shapes)

    return Protocol(
        requests=[message(name, *pair) for name, pair in REQUESTS.items()],
        news=[message(name, model) for name, model in NEWS.items()],
        models=schema["$defs"],
    )
