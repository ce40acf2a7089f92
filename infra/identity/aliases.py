"""Writing the names that players have in rooms and shared grids. `names_of` reads them."""

from collections.abc import Collection, Iterable
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection, delete, insert, select

from domain.nicknames import is_proposed, propose, skeleton
from domain.places import Alias, Origin, Place
from domain.room.names import is_replaced
from domain.room.state import Room
from infra.identity.players import TODAY, lock_living
from infra.identity.room_nicknames import is_unfit
from infra.store.streams import EventReader, Transaction
from infra.store.tables import aliases, results


class FormerNames(BaseModel):
    """All that a reset of a player's names replaced."""

    nickname: str
    stand_in: str | None
    aliases: list[dict[str, Any]]
    replaced_by: str
    digests: list[str] = []
    """Those that it added to `reset_nicknames`."""

    def names(self) -> set[str]:
        return {self.nickname, *names_among(self.aliases)}


def name_in_room(
    transaction: Transaction,
    code: str,
    room: Room,
    player_ids: Collection[str],
    *,
    typed: str | None = None,
    profile: str | None = None,
) -> bool:
    """Bring these players' names in line with a room's options. Whether any has changed.

    `typed` is a name given for this room, and `profile` a nickname that is about to be stored.
    """
    connection, changed = transaction.connection, False
    nicknames = lock_living(connection, player_ids)
    rows = transaction.rows(select(aliases).filter_by(place=code, last_match=TODAY))
    today = {row.player_id: Alias(row.nickname, Origin(row.origin), row.typed) for row in rows}
    _filter_kept_names(transaction, code, room, nicknames)
    for player_id, nickname in nicknames.items():
        old = today.get(player_id, Alias(nickname, Origin.PROFILE))
        # Leaving a proposed name in place is how a host refuses one, and another may be asked for.
        asks_again = typed and room.options.names == "approved" and is_proposed(old.nickname)
        if old.origin is Origin.HOST and not asks_again:
            continue
        own = typed or old.typed
        wish = own or profile or nickname
        if not _is_filtered(wish, room, player_id):
            new = Alias(wish, Origin.PLAYER if own else Origin.PROFILE, own)
        elif old.origin in (Origin.FILTER, Origin.HOST):
            new = Alias(old.nickname, Origin.FILTER, own)
        else:
            taken = {each.nickname for each in today.values()}
            proposals = [propose(transaction.chance) for _ in range(20)]
            new = Alias(min(proposals, key=taken.__contains__), Origin.FILTER, own)
        if new == old:
            continue
        today[player_id], changed = new, True
        _keep_for_played_matches(transaction, code, room, player_id, old, new)
        connection.execute(delete(aliases).filter_by(**_key(code, player_id)))
        if new.origin is not Origin.PROFILE:
            _store(connection, code, player_id, new)
    return changed


def name_an_attempt(
    connection: Connection, place: Place, player_id: str, typed: str | None
) -> None:
    """A homework keeps the name under which it is begun. Other grids keep only a typed one."""
    if (typed or place.is_homework) and (living := lock_living(connection, [player_id])):
        alias = Alias(typed or living[player_id], Origin.PLAYER if typed else Origin.PROFILE, typed)
        _store(connection, place.code, player_id, alias)


def name_as_host(connection: Connection, code: str, player_id: str, nickname: str) -> bool:
    """This name reaches all that the player has played there. False if they are erased."""
    if not lock_living(connection, [player_id]):
        return False
    connection.execute(delete(aliases).filter_by(place=code, player_id=player_id))
    _store(connection, code, player_id, Alias(nickname, Origin.HOST))
    return True


def aliases_of(reader: EventReader, player_id: str) -> list[dict[str, Any]]:
    query = select(*aliases.c["place", "last_match", "nickname", "origin", "typed"])
    return [row._asdict() for row in reader.rows(query.filter_by(player_id=player_id))]


def names_among(rows: Iterable[dict[str, Any]]) -> set[str]:
    """Shown or only typed, from what `aliases_of` gives."""
    return {name for row in rows for name in (row["nickname"], row["typed"]) if name}


def _keep_for_played_matches(
    transaction: Transaction, code: str, room: Room, player_id: str, old: Alias, new: Alias
) -> None:
    """Done only when a name changes, so it covers the matches that earlier releases stored."""
    own = select(aliases.c.last_match).filter_by(place=code, player_id=player_id)
    kept_until = max((row.last_match for row in transaction.rows(own)), default=0)
    scores = select(results.c.round_id).filter_by(player_id=player_id, played=True)
    keeps_current = room.is_match_over(transaction.clock.now()) or (
        _may_be_another_person(old, new)
        and not _is_filtered(old.nickname, room, player_id)
        and bool(transaction.rows(scores.where(results.c.round_id.in_(room.match.round_ids))))
    )
    # The current match has a row to itself, which `_filter_kept_names` may delete.
    for last in (room.match_number - 1, room.match_number)[: 1 + keeps_current]:
        if last > kept_until:
            _store(transaction.connection, code, player_id, old._replace(typed=None), last)


def _may_be_another_person(old: Alias, new: Alias) -> bool:
    """As when a tablet changes hands. A proposed name is nobody's, and "lea" is "Léa"."""
    return not is_proposed(old.nickname) and skeleton(old.nickname) != skeleton(new.nickname)


def _filter_kept_names(
    transaction: Transaction, code: str, room: Room, player_ids: Collection[str]
) -> None:
    """Until a match is over, stricter options reach the names that it keeps too."""
    if room.is_match_over(transaction.clock.now()):
        return
    query = select(aliases).filter_by(place=code, last_match=room.match_number)
    for row in transaction.rows(query):
        if row.player_id in player_ids and _is_filtered(row.nickname, room, row.player_id):
            kept = _key(code, row.player_id, row.last_match)
            transaction.connection.execute(delete(aliases).filter_by(**kept))


def _is_filtered(nickname: str, room: Room, player_id: str) -> bool:
    return is_replaced(nickname, room.options, player_id in room.hosts, is_unfit)


def _key(code: str, player_id: str, last_match: int = TODAY) -> dict[str, object]:
    return {"place": code, "player_id": player_id, "last_match": last_match}


def _store(
    connection: Connection, code: str, player_id: str, alias: Alias, last_match: int = TODAY
) -> None:
    row = _key(code, player_id, last_match) | alias._asdict() | {"origin": alias.origin.value}
    connection.execute(insert(aliases), row)
