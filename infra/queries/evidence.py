"""Fair play's sentences, and what they say to a host about their own rounds.

In a room or on a shared grid nothing is stored and nothing acts: runs are examined when asked for.
"""

from collections.abc import Iterable, Sequence
from threading import Lock
from typing import Annotated, Self

from cachetools import LRUCache, cached
from pydantic import BaseModel, WithJsonSchema
from sqlalchemy import select

from domain.conduct import HOLD_GRAVITY
from domain.events import Ground, PlayerDisqualified, PlayerReinstated
from domain.fair_play.cases import Played, Remark, weigh
from domain.fair_play.findings import Findings, Kind
from domain.places import Place, place_of, shared_grid
from domain.refusals import Refusal
from domain.room.decide import unless_outranked
from domain.round.examination import as_remarks, examine_runs
from domain.round.rulings import Rulings
from domain.round.state import State
from infra.identity.players import bots_among, names_of
from infra.names import ROUND_PREFIX
from infra.queries.challenges import load_challenge, sees_words
from infra.queries.rounds import round_status
from infra.queries.views import PlayerView
from infra.runtime.turns import in_turns
from infra.store.rooms import load_room
from infra.store.rounds import load_round, per_database, round_start
from infra.store.streams import EventStore
from infra.store.tables import rounds

_ROUNDS_OF_A_ROOM = 10
"""How many are added up, the one asked about included."""
_KindName = Annotated[
    str, WithJsonSchema({"type": "string", "enum": [each.value for each in Kind]})
]


class EvidenceView(BaseModel):
    round_id: str
    kind: _KindName
    text: str
    """In French. It follows the player's name: « a trouvé… »."""
    at: int
    """The instant at which the round's replay shows the word that it is about."""
    elapsed: int
    """The same, in milliseconds since the round's start."""

    @classmethod
    def all_of(cls, store: EventStore, remarks: Iterable[Remark]) -> list[Self]:
        return [
            cls(
                round_id=each.round_id,
                kind=each.kind,
                text=each.text,
                at=start.at + each.at,
                elapsed=each.at,
            )
            for each in remarks
            if (start := round_start(store, each.round_id))
        ]


class Suspect(PlayerView):
    round_id: str
    evidence: list[EvidenceView]
    disqualified: bool


class Suspects(BaseModel):
    players: list[Suspect]
    """Those with any evidence, gravest first, and those whom the host has disqualified."""


def host_refusal(store: EventStore, round_id: str, by: str, player_id: str = "") -> Refusal | None:
    """Unless the round is a settled one of this host's room, and they may rule on that player."""
    if (status := round_status(store, round_id)) is None:
        return Refusal.UNKNOWN_ROUND
    room = load_room(store, code) if (code := status.start.occasion.room) else None
    if room is None or by not in room.hosts:
        return Refusal.NOT_THE_HOST
    unsettled = None if status.state is State.SETTLED else Refusal.NOT_SETTLED
    return unless_outranked(room, by, player_id) or unsettled


def suspects_in_room(store: EventStore, round_id: str, by: str) -> Suspects | Refusal:
    """Nobody is a suspect until the round is settled."""
    if refusal := host_refusal(store, round_id, by):
        return Suspects(players=[]) if refusal is Refusal.NOT_SETTLED else refusal
    start = round_start(store, round_id)
    room = load_room(store, start.occasion.room or "") if start else None
    assert start is not None
    assert room is not None
    played = [each.round_id for each in room.rounds]
    recent = _settled(store, played[: played.index(round_id) + 1][-_ROUNDS_OF_A_ROOM:])
    ruled = store.of_kinds(ROUND_PREFIX + round_id, PlayerDisqualified, PlayerReinstated)
    rulings = Rulings.among(ruled)
    out = {who for who in rulings.grounds if rulings.has(who, Ground.HOST)}
    players = [*_examined(store, round_id), *sorted(out)]
    return _suspects(store, dict.fromkeys(players, recent), out, place_of(start.occasion))


def suspects_on_grid(store: EventStore, code: str, by: str) -> Suspects | Refusal:
    if (challenge := load_challenge(store, code)) is None:
        return Refusal.UNKNOWN_CHALLENGE
    if by != challenge.opened.creator:
        return Refusal.NOT_THE_HOST
    if not sees_words(store, challenge, by):
        return Refusal.WORDS_AFTER_ATTEMPT
    settled = set(_settled(store, list(challenge.attempts.values())))
    attempts = {who: [each] for who, each in challenge.attempts.items() if each in settled}
    return _suspects(store, attempts, challenge.removed, shared_grid(code, challenge.opened.words))


def _suspects(
    store: EventStore, rounds_of: dict[str, list[str]], out: set[str], place: Place | None
) -> Suspects:
    """The last of each player's rounds is the one that is asked about."""
    cases = {who: _case(store, who, round_ids) for who, round_ids in in_turns(rounds_of.items())}
    listed = [who for who, (gravity, _) in cases.items() if gravity or who in out]
    names = names_of(store.database, listed, place)
    return Suspects(
        players=[
            Suspect(
                **names[who],
                round_id=rounds_of[who][-1],
                evidence=EvidenceView.all_of(store, cases[who][1]),
                disqualified=who in out,
            )
            for who in sorted(listed, key=lambda who: -cases[who][0])
        ]
    )


def _case(store: EventStore, player_id: str, round_ids: list[str]) -> tuple[float, list[Remark]]:
    seen = {each: found for each in round_ids if (found := _examined(store, each).get(player_id))}
    holds = as_remarks(round_ids[-1], seen.get(round_ids[-1], Findings()).holds)
    case = weigh([Played(each, found.signs) for each, found in seen.items()]) if seen else None
    gravity = HOLD_GRAVITY * bool(holds) + (case.gravity if case else 0)
    return gravity, [*holds, *(case.remarks if case else ())]


def _settled(store: EventStore, round_ids: Sequence[str]) -> list[str]:
    query = select(*rounds.c["round_id", "state"]).where(rounds.c.round_id.in_(round_ids))
    states = dict(store.rows(query))
    return [each for each in round_ids if states.get(each) == State.SETTLED]


@cached(LRUCache(1_024), key=per_database, lock=Lock())
def _examined(store: EventStore, round_id: str) -> dict[str, Findings]:
    """For a round that is closed, whose words no longer change."""
    round_ = load_round(store, round_id)
    assert round_ is not None
    return dict(in_turns(examine_runs(round_, bots_among(store.database, list(round_.sheets)))))
