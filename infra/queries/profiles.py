"""One player's past: statistics, best words, history, and a copy of it all."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel
from sqlalchemy import select

from domain.events import SoloRoundStarted
from domain.modes import MODES, solo_modes
from domain.modes.training import TRAINING
from domain.round.state import State
from infra.identity.credentials import devices
from infra.identity.players import Player, room_nicknames
from infra.names import ROUND_PREFIX
from infra.projections.results import RESULT_COLUMNS, read_result
from infra.queries.challenges import challenge_codes, load_challenge
from infra.queries.paging import Cursor, Link, latest_first
from infra.queries.rankings import tallies_of
from infra.queries.ratings import PlayerCard, player_card, rating_history
from infra.queries.rooms import events_of, room_names_of, rooms_for_export
from infra.queries.rounds import solo_stream
from infra.queries.study_list import study_list
from infra.queries.views import ModeName
from infra.store.rounds import round_start, spelling_in_round
from infra.store.streams import EventStore
from infra.store.tables import exclusions, results, rounds

_HISTORY_PAGE = 20
_EXPORT_PAGE = 200
_BEST_WORDS = 10
_TREND, _LONG = 100, 6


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


class Effort(BaseModel):
    ended_at: int
    words: int
    long_words: int
    """How many of the words have six letters or more."""


class Profile(PlayerCard):
    created_at: int
    modes: dict[ModeName, Statistics]
    best_words: list[BestWord]
    trend: list[Effort]
    """The latest rounds with a timer, oldest first."""


class PastRound(BaseModel):
    round_id: str
    mode: ModeName
    scope: str | None
    ended_at: int
    rank: int
    players: int
    score: int
    words: int
    room_name: str | None


class History(BaseModel):
    rounds: list[PastRound]
    next: str | None


class Export(NamedTuple):
    about: dict[str, object]
    rounds: Iterator[dict[str, Any]]
    """Every round of the player's, with what they did in it."""


def profile(store: EventStore, player: Player) -> Profile:
    tallies = tallies_of(store, player.player_id, [mode.board() for mode in MODES.values()])
    query = select(*RESULT_COLUMNS).filter_by(player_id=player.player_id)
    query = query.where(results.c.longest > 0).limit(_BEST_WORDS)
    rows = store.rows(query.order_by(results.c.longest.desc(), results.c.ended_at.desc()))
    found = {key: each.round_id for each in map(read_result, rows) for key in each.keys}
    return Profile(
        **dict(player_card(store, player)),
        created_at=player.created_at,
        trend=_trend(store, player.player_id),
        modes={name: Statistics(**tally._asdict()) for name, tally in tallies.items()},
        best_words=[
            BestWord(
                key=key, display=spelling_in_round(store, found[key], key), round_id=found[key]
            )
            for key in sorted(found, key=len, reverse=True)[:_BEST_WORDS]
        ],
    )


def _trend(store: EventStore, player_id: str) -> list[Effort]:
    timed = results.c.mode.in_([mode.name for mode in MODES.values() if mode.timed])
    query = select(results).filter_by(player_id=player_id, played=True).where(timed)
    rows = store.rows(query.order_by(results.c.ended_at.desc()).limit(_TREND))
    lengths = {row.ended_at: list(map(len, row.found.split())) for row in reversed(rows)}
    return [
        Effort(ended_at=at, words=len(found), long_words=sum(length >= _LONG for length in found))
        for at, found in lengths.items()
    ]


def history(store: EventStore, player_id: str, before: Cursor | None, link: Link) -> History:
    played = past_rounds(store, player_id, _HISTORY_PAGE + 1, before)
    page, more = played[:_HISTORY_PAGE], played[_HISTORY_PAGE:]
    following = link(before=f"{page[-1].ended_at}-{page[-1].round_id}") if more else None
    return History(rounds=page, next=following)


def past_rounds(
    store: EventStore, player_id: str, limit: int, before: Cursor | None = None
) -> list[PastRound]:
    """Settled ones that the player played, latest first."""
    query = select(*RESULT_COLUMNS).filter_by(player_id=player_id, played=True).limit(limit)
    rows = store.rows(latest_first(query, results.c.ended_at, results.c.round_id, before))
    # A later match's scope has its number after the room's code.
    played = [
        (each, each.scope and each.scope.partition("/")[0]) for each in map(read_result, rows)
    ]
    names = room_names_of(store, [scope for _, scope in played if scope])
    return [
        PastRound(
            **each._replace(scope=scope)._asdict(),
            words=len(each.keys),
            room_name=names.get(scope or ""),
        )
        for each, scope in played
    ]


def export(store: EventStore, player: Player) -> Export:
    player_id = player.player_id

    def with_events(round_: dict[str, Any]) -> dict[str, Any]:
        events = events_of(store, ROUND_PREFIX + round_["round_id"], player_id)
        return round_ | _what_was_ordered(store, round_) | {"events": events}

    names = room_nicknames(store.database, player_id)
    codes = challenge_codes(store, player_id)
    about = {
        "profile": profile(store, player),
        "room_nicknames": names,
        "devices": devices(store.database, player_id).devices,
        "words_to_revise": study_list(store, player_id).words,
        "ratings": rating_history(store, player_id),
        "rooms": rooms_for_export(store, player_id),
        "challenges": codes,
        "words_hidden_in_challenges": dict(_words_hidden_by(store, player_id, codes)),
    }
    every = map(with_events, _all_rounds(store, player_id))
    return Export(about, (round_ for round_ in every if round_["events"]))


def _words_hidden_by(
    store: EventStore, player_id: str, codes: list[str]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Only the player's own: another creator's words may still be a secret."""
    for code in codes:
        challenge = load_challenge(store, code)
        if challenge and challenge.opened.creator == player_id and challenge.opened.words:
            yield code, challenge.opened.words


def _what_was_ordered(store: EventStore, round_: dict[str, Any]) -> dict[str, object]:
    """Only in training may the player have typed the grid, or chosen its words."""
    if round_["mode"] == TRAINING.name and (start := round_start(store, round_["round_id"])):
        return {"grid": str(start.grid), "asked_words": start.occasion.words}
    return {}


def _all_rounds(store: EventStore, player_id: str) -> Iterator[dict[str, Any]]:
    """Those that the history leaves out come first: unsettled, not played, or excluded from."""
    own_solo = {
        started.round_id
        for mode in solo_modes()
        for started in store.scan(solo_stream(player_id, mode))
        if isinstance(started, SoloRoundStarted)
    }
    listed = select(rounds.c.round_id, rounds.c.mode)
    shared = [mode.name for mode in MODES.values() if not mode.plan]
    for round_id, name in store.rows(
        listed.where(rounds.c.state.in_([State.RUNNING, State.CLOSED]))
    ):
        if name in shared or round_id in own_solo:
            yield {"round_id": round_id, "mode": name}
    idle = select(results.c.round_id).filter_by(player_id=player_id, played=False)
    excluded = select(exclusions.c.round_id).filter_by(player_id=player_id)
    for row in store.rows(
        listed.where(rounds.c.round_id.in_(idle.union(excluded)), rounds.c.state == State.SETTLED)
    ):
        yield row._asdict()
    before = None
    while page := past_rounds(store, player_id, _EXPORT_PAGE, before):
        yield from map(dict, page)
        before = page[-1].ended_at, page[-1].round_id
