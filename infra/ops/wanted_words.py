"""The words that players traced and the dictionary refused, read from the latest rounds' events.

Nothing is kept for it, so it costs a word and a settlement nothing. One reading is bounded.
"""

from collections import defaultdict
from collections.abc import Iterator
from threading import Lock

from pydantic import BaseModel
from sqlalchemy import select

from domain.events import WordRejected
from domain.words import Verdict, fold
from infra.identity.players import bots_among
from infra.names import ROUND_PREFIX
from infra.runtime.turns import in_turns
from infra.store.streams import PAGE, EventStore
from infra.store.tables import rounds, streams
from lexicon.grammar import Exclusion
from lexicon.meanings import french_meanings

MIN_PLAYERS = 3
"""What one or two people typed could be personal, and is no sign of a missing word."""
MOST_WORDS = 200
MOST_ROUNDS = 5_000
MOST_EVENTS = 500_000
"""Reading stops after the round that passes this."""
_EVENTS_AT_A_TIME = 10_000
_reading = Lock()
"""Its queries are long. Several at once would take every core."""

_LATEST_ROUNDS = (
    select(streams.c.name, streams.c.version, rounds.c.starts_at)
    .join_from(rounds, streams, streams.c.name == ROUND_PREFIX + rounds.c.round_id)
    .order_by(rounds.c.starts_at.desc())
    .limit(MOST_ROUNDS)
)


class WantedWord(BaseModel):
    key: str
    players: int
    """How many different ones sent it, declared bots aside."""
    reason: Exclusion | None
    """Why the dictionary leaves it out, if it knows the word at all."""


class WantedWords(BaseModel):
    words: list[WantedWord]
    rounds: int
    """How many of the latest rounds were read."""
    since: int | None
    """When the oldest of them started."""


def wanted_words(store: EventStore) -> WantedWords:
    lengths: dict[str, int] = {}
    since, total = None, 0
    for name, version, starts_at in store.rows(_LATEST_ROUNDS):
        if total < MOST_EVENTS:
            lengths[name], since, total = version, starts_at, total + version
    senders: dict[str, set[str]] = defaultdict(set)
    with _reading:
        for event in _refused_words(store, lengths):
            senders[fold(event.typed)].add(event.player_id)
    frequent = {key: players for key, players in senders.items() if len(players) >= MIN_PLAYERS}
    bots = set(bots_among(store.database, list(set().union(*frequent.values()))))
    counts = sorted((-len(players - bots), key) for key, players in frequent.items())
    words = [
        WantedWord(key=key, players=-count, reason=french_meanings().report(key).reason)
        for count, key in in_turns(counts[:MOST_WORDS])
        if -count >= MIN_PLAYERS
    ]
    return WantedWords(words=words, rounds=len(lengths), since=since)


def _refused_words(store: EventStore, lengths: dict[str, int]) -> Iterator[WordRejected]:
    for names in _batches(lengths):
        for first in range(1, max(lengths[name] for name in names) + 1, _EVENTS_AT_A_TIME):
            last = first + _EVENTS_AT_A_TIME - 1
            for event in store.mentioning(Verdict.NOT_A_WORD.value, names, first, last):
                if isinstance(event, WordRejected) and event.verdict is Verdict.NOT_A_WORD:
                    yield event


def _batches(lengths: dict[str, int]) -> Iterator[list[str]]:
    """Many short rounds are read together, and a long one nearly alone."""
    batch: list[str] = []
    total = 0
    for name, length in lengths.items():
        batch, total = [*batch, name], total + length
        if total >= _EVENTS_AT_A_TIME or len(batch) == PAGE:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
