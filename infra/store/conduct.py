"""Reading players' conduct, and the one lock under which it changes."""

from collections.abc import Collection

from sqlalchemy import Column, ColumnElement, CompoundSelect, func, select, union

from domain.conduct import Conduct, Holds
from domain.events import Ground
from domain.modes import MODES
from infra.names import CONDUCT_PREFIX
from infra.store.database import lock_name
from infra.store.streams import EventReader, Transaction
from infra.store.tables import conduct, exclusions, recounts_due, results, rounds, withheld

_UNRANKED = select(conduct.c.player_id).filter_by(unranked=True)
_SET_ASIDE = _UNRANKED.where(conduct.c.set_aside)


def lock_conduct(transaction: Transaction, _player_ids: Collection[str] = ()) -> None:
    """A public round is counted under it too, so that no count misses a decision made meanwhile."""
    lock_name(transaction.connection, "conduct")


def load_conduct(reader: EventReader, player_id: str) -> Conduct:
    return Conduct.of(list(reader.scan(CONDUCT_PREFIX + player_id)))


def holds_of(reader: EventReader, player_id: str) -> Holds:
    """Those that a worker has yet to put back count already, or clearing would miss them."""
    held = select(*withheld.c["round_id", "ended_at"]).filter_by(player_id=player_id, held=True)
    due = select(recounts_due.c.round_id).filter_by(
        player_id=player_id, ground=Ground.HELD.value, disqualified=True
    )
    put_back = select(*rounds.c["round_id", "closed_at"]).where(rounds.c.round_id.in_(due))
    return dict(reader.rows(union(held, put_back)))


def set_aside_players(reader: EventReader) -> set[str]:
    return {row.player_id for row in reader.rows(_SET_ASIDE)}


def unranked_players(reader: EventReader) -> set[str]:
    return {row.player_id for row in reader.rows(_UNRANKED)}


def is_ranked(player_id: Column[str]) -> ColumnElement[bool]:
    """A ranking drops at once someone who is banned, or whose rounds are being set aside."""
    return player_id.not_in(_UNRANKED)


def rounds_with(**own: str) -> CompoundSelect[str]:
    """Whether the player counts there or not. One query, since a recount moves rows about."""
    tables = results, withheld, exclusions
    return union(*(select(each.c.round_id).filter_by(**own) for each in tables))


def is_public_round_of(player_id: str) -> tuple[ColumnElement[bool], ...]:
    """In `rounds`: those of a competitive mode that the player was in."""
    own = rounds_with(player_id=player_id)
    public = [mode.name for mode in MODES.values() if mode.competitive]
    # Written so that SQLite starts from the player's rounds, and not from all those of a mode.
    return rounds.c.round_id.in_(own), (rounds.c.mode + "").in_(public)


def recounts_left(reader: EventReader, player_id: str | None = None) -> int:
    """For this player, or for all."""
    query = select(func.count()).select_from(recounts_due)
    return int(reader.rows(query.filter_by(player_id=player_id) if player_id else query)[0][0])
