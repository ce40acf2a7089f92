"""Nothing personal outlives an erasure, whatever its player is doing at that moment."""

import pytest
from sqlalchemy import select

from domain.conduct import Action
from domain.modes.challenge import CHALLENGE
from domain.modes.mode import SoloRequest
from domain.orders import Order
from domain.reports import ReportReason
from domain.room.decide import RoomChanges
from domain.word_list import WordList
from infra.commands import devices, nicknames, rooms
from infra.commands.arena_presence import ArenaPresence, hide_presence
from infra.commands.challenges import _open, open_challenge
from infra.commands.decisions import Note, decide, undo
from infra.commands.erasure import OTHER_PARTIES, PERSONAL_TABLES, erase
from infra.commands.follows import follow
from infra.commands.players import sign_up
from infra.commands.reports import report
from infra.commands.solo import start_solo
from infra.identity.players import find_player
from infra.queries.follows import hides_presence
from tests.support.race import race
from tests.support.store import stock_grid


def every_write(store, ana):
    """Each way in which something personal is stored about this player, ready to be called."""
    host = sign_up(store, "Mme Martin")[0].player_id
    own, theirs = (rooms.open_room(store, each, RoomChanges()) for each in (ana, host))
    rooms.enter(store, theirs, ana)
    grids = []
    for order in (Order(4, WordList(("lune",))), Order(4)):
        stock_grid(store, "LUNE/FRAC/ETNO/ESCE")
        with store.transaction() as transaction:  # From the stock: there is no worker to build one.
            grids.append(_open(transaction, host, 7, 90_000, order)[0])
    stock_grid(store, "LUNE/FRAC/ETNO/ESCE")
    start_solo(store, CHALLENGE, SoloRequest(ana, code=grids[0]), 1)
    store.clock.advance(1)
    recovery = devices.new_recovery_code(store, ana)
    transfer = devices.new_transfer_code(store, ana)
    attempt = SoloRequest(ana, code=grids[1], nickname="Anaïs")
    return [
        lambda: devices.recover(store, recovery),
        lambda: devices.recover(store, transfer),
        lambda: devices.new_recovery_code(store, ana),
        lambda: devices.new_transfer_code(store, ana),
        lambda: rooms.open_room(store, ana, RoomChanges(name="5e B")),
        lambda: open_challenge(store, ana, 7, 90_000, Order(4), "5e B"),
        lambda: rooms.configure(store, own, ana, RoomChanges(name="5e B")),
        lambda: rooms.configure(store, theirs, host, RoomChanges({"names": "proposed"})),
        lambda: rooms.enter(store, own, ana, nickname="Anaïs"),
        lambda: rooms.rename(store, theirs, host, ana, "Anaïs"),
        lambda: rooms.mark_present(store, [(theirs, ana), (theirs, host)]),
        lambda: start_solo(store, CHALLENGE, attempt, 90_000),
        lambda: nicknames.rename_challenger(store, grids[0], host, ana, "Anaïs"),
        lambda: nicknames.rename(store, ana, "Anaïs"),
        lambda: report(store, host, ana, ReportReason.NAME, None),
        lambda: report(store, ana, host, ReportReason.NAME, None),
        lambda: follow(store, host, ana),
        lambda: follow(store, ana, host),
        lambda: hide_presence(store, ana, True),
        lambda: ArenaPresence(store, "web").note({ana, host}),
        lambda: decide(store, ana, Action.RENAME, Note("C’est Ana Martin.")),
        lambda: undo(store, ana, 1, Note("Ou sa sœur.")),
    ]


def left_of(store, player_id):
    kept = [
        table.name
        for table in PERSONAL_TABLES
        if store.rows(select(table).filter_by(player_id=player_id))
    ]
    for column in OTHER_PARTIES:
        kept += store.rows(select(column).where(column == player_id))
    kept += ["presence_hidden"] * hides_presence(store, player_id)
    return find_player(store.database, player_id), kept


def test_a_write_that_comes_after_the_erasure_stores_nothing(store):
    ana = sign_up(store, "Ana")[0].player_id
    writes = every_write(store, ana)
    erase(store, ana)
    for number, write in enumerate(writes):
        write()
        assert left_of(store, ana) == (None, []), number


@pytest.mark.parametrize("part", range(3))
def test_nor_does_one_that_races_it(store, part):
    def erase_among_writes():
        ana = sign_up(store, "Ana")[0].player_id
        jobs = [*every_write(store, ana)[part::3], lambda: erase(store, ana)]
        race(lambda number: jobs[number](), len(jobs))
        return left_of(store, ana)

    assert [erase_among_writes() for _ in range(5)] == [(None, [])] * 5
