"""A copy of all that is kept about one player, for them to download."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import select

from domain.events import SoloRoundStarted
from domain.modes import MODES, solo_modes
from domain.modes.training import TRAINING
from domain.occasions import Practice
from domain.round.state import State
from infra.identity.aliases import aliases_of
from infra.identity.credentials import devices
from infra.identity.players import Player
from infra.names import CONDUCT_PREFIX, ROUND_PREFIX
from infra.queries.challenges import load_challenge
from infra.queries.decisions import decisions_on
from infra.queries.follows import followed_by, is_noted_in_the_arena
from infra.queries.history import past_rounds
from infra.queries.own_challenges import challenge_codes
from infra.queries.profiles import profile
from infra.queries.ratings import rating_history
from infra.queries.rooms import events_of, room_names_of, rooms_for_export
from infra.queries.rounds import solo_stream
from infra.queries.study_list import study_list
from infra.store.findings import findings_of
from infra.store.rounds import round_start
from infra.store.streams import EventStore
from infra.store.tables import exclusions, reports, results, rounds, withheld

_EXPORT_PAGE = 200


class Export(NamedTuple):
    about: dict[str, object]
    rounds: Iterator[dict[str, Any]]
    """Every round of the player's, with what they did in it."""


def export(store: EventStore, player: Player) -> Export:
    player_id = player.player_id

    def with_events(round_: dict[str, Any]) -> dict[str, Any]:
        events = events_of(store, ROUND_PREFIX + round_["round_id"], player_id)
        return round_ | _what_was_ordered(store, round_) | {"events": events}

    codes = challenge_codes(store, player_id)
    opened = _opened_by(store, player_id, codes)
    about = {
        "profile": profile(store, player),
        "names_by_place": aliases_of(store, player_id),
        "devices": devices(store.database, player_id).devices,
        "follows": followed_by(store, player_id),
        "in_the_arena": is_noted_in_the_arena(store, player_id),
        "words_to_revise": study_list(store, player_id).words,
        "ratings": rating_history(store, player_id),
        "rooms": rooms_for_export(store, player_id),
        "challenges": codes,
        "challenge_names": room_names_of(store, opened),
        "words_hidden_in_challenges": {code: words for code, words in opened.items() if words},
        "fair_play": _fair_play(store, player_id),
    }
    every = map(with_events, _all_rounds(store, player_id))
    return Export(about, (round_ for round_ in every if round_["events"]))


def _fair_play(store: EventStore, player_id: str) -> dict[str, object]:
    """Who reported the player, and who decided, are those people's own data."""

    def reports_where(*columns: str, **whose: str) -> list[dict[str, Any]]:
        query = select(*reports.c[(*columns, "reason", "round_id", "at", "upheld")])
        return [
            row._asdict() for row in store.rows(query.filter_by(**whose).order_by(reports.c.at))
        ]

    conduct = store.scan(CONDUCT_PREFIX + player_id)
    return {
        "events": [{"type": type(event).__name__, "data": event} for event in conduct],
        "decisions": [each.model_dump(exclude={"by"}) for each in decisions_on(store, player_id)],
        "seen_in_rounds": {
            each: seen._asdict() for each, seen in findings_of(store, player_id).items()
        },
        "reports_made": reports_where("player_id", "weight", reporter_id=player_id),
        "reports_received": reports_where("nickname", player_id=player_id),
    }


def _opened_by(store: EventStore, player_id: str, codes: list[str]) -> dict[str, tuple[str, ...]]:
    """The player's own, each with its list. Another creator's words may still be a secret."""
    loaded = ((code, load_challenge(store, code)) for code in codes)
    return {
        code: challenge.opened.words + challenge.opened.left_over
        for code, challenge in loaded
        if challenge and challenge.opened.creator == player_id
    }


def _what_was_ordered(store: EventStore, round_: dict[str, Any]) -> dict[str, object]:
    """Only in training may the player have typed the grid, or chosen its words."""
    start = round_start(store, round_["round_id"]) if round_["mode"] == TRAINING.name else None
    if start and isinstance(occasion := start.occasion, Practice):
        return {"grid": str(start.grid), "asked_words": occasion.words, "listed": occasion.listed}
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
    held = select(withheld.c.round_id).filter_by(player_id=player_id)
    unlisted = idle.union(excluded, held.where(~withheld.c.stands | ~withheld.c.played))
    for row in store.rows(
        listed.where(rounds.c.round_id.in_(unlisted), rounds.c.state == State.SETTLED)
    ):
        yield row._asdict()
    before = None
    while page := past_rounds(store, player_id, _EXPORT_PAGE, before):
        yield from map(dict, page)
        before = page[-1].ended_at, page[-1].round_id
