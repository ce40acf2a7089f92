"""Loading a round from its events. What can never change is kept in memory."""

from dataclasses import replace
from threading import Lock

from cachetools import LRUCache, cached

from domain.events import GridSolved, RoundStarted, UnreadableEventError
from domain.round.state import Round
from domain.solution import Solution, Word, for_a_family
from infra.names import GRID_PREFIX, ROUND_PREFIX, is_id
from infra.store.streams import EventReader, Stream
from lexicon.dictionary import french

SOLVED = 2
"""The version of a grid's stream once it is solved, and until it is claimed."""


def per_database(reader: EventReader, *arguments: object) -> tuple[object, ...]:
    """A cache key that a store shares with its transactions, and with no other store."""
    return reader.database, *arguments


def round_start(reader: EventReader, round_id: str) -> RoundStarted | None:
    try:
        return _first_event(reader, round_id) if is_id(round_id) else None
    except LookupError:
        return None


@cached(LRUCache(32), key=per_database, lock=Lock())
def grid_solution(reader: EventReader, grid_id: str) -> Solution:
    """A grid's words as they were stored, under today's labels: no score depends on a label."""
    match reader.read(GRID_PREFIX + grid_id, after=1, limit=1):
        case [GridSolved(words=words)]:
            return {word.key: _relabelled(word) for word in words}
    raise UnreadableEventError(f"grid {grid_id} has no solution")


def round_solution(reader: EventReader, start: RoundStarted) -> Solution:
    """Its grid's words, labelled as this round's screens must treat them."""
    return (_family_solution if start.rules.family else grid_solution)(reader, start.grid_id)


@cached(LRUCache(8_192), key=per_database, lock=Lock())
def word_in_round(reader: EventReader, round_id: str, key: str) -> Word:
    """As it was spelled in that round, whatever the dictionary says today."""
    return grid_solution(reader, _first_event(reader, round_id).grid_id)[key]


def load_round(reader: EventReader, round_id: str) -> Round | None:
    start = round_start(reader, round_id)
    if start is None:
        return None
    round_ = Round(start, round_solution(reader, start))
    for event in reader.scan(ROUND_PREFIX + round_id, after=round_.version):
        round_.evolve(event)
    return round_


def catch_up(round_: Round, stream: Stream) -> Round:
    """Add what was stored since the round was loaded. Loading first keeps the lock short."""
    for event in stream.read(after=round_.version):
        round_.evolve(event)
    return round_


@cached(LRUCache(32), key=per_database, lock=Lock())
def _family_solution(reader: EventReader, grid_id: str) -> Solution:
    return for_a_family(grid_solution(reader, grid_id))


def _relabelled(word: Word) -> Word:
    today = french().labels(word.key)
    if today is None or today == (word.common, word.slur, word.crude):
        return word
    return replace(word, common=today.common, slur=today.slur, crude=today.crude)


@cached(LRUCache(1_024), key=per_database, lock=Lock())
def _first_event(reader: EventReader, round_id: str) -> RoundStarted:
    match reader.read(ROUND_PREFIX + round_id, limit=1):
        case [RoundStarted() as start]:
            return start
    # Raised and not returned, so that the cache does not remember it.
    raise LookupError(round_id)
