"""A store that holds the largest of each thing that a request can name."""

from datetime import timedelta
from random import Random
from shutil import copytree
from typing import NamedTuple

from domain import challenge
from domain.days import day_of
from domain.events import TournamentRoundStarted
from domain.modes import MODES
from domain.modes.mode import SoloRequest
from domain.occasions import InArena
from domain.orders import Order
from domain.room.decide import MAX_ROUNDS, RoomChanges
from domain.rules import USUAL_SEATS
from infra.commands import rooms
from infra.commands.challenges import open_challenge
from infra.commands.players import sign_up
from infra.commands.settlement import settle_round
from infra.commands.solo import start_solo
from infra.commands.tournaments import change, plan
from infra.identity.players import authenticate
from infra.store.rooms import load_room
from infra.store.rounds import round_start
from tests.benchmarks.stores import SIZES, store_of
from tests.support.clock import StoppedClock
from tests.support.past_rounds import record_finds
from tests.support.store import (
    catch_up_workers,
    fill_stock,
    open_store,
    play,
    start_round,
    stock_grid,
    words_of,
)

CROWD, WORDS_EACH, DURATION = 3_000, 30, 90_000


class Cast(NamedTuple):
    players: list
    """Each one's id and token. The first has a long history, and opened the room and the challenge.

    All played the round. The first 60 played the match, and the first 200 the challenge.
    Their words are a solver's, so each of them has a case."""
    round_id: str
    room: str
    room_round_id: str
    club_id: str
    challenge: str
    day: str
    tournament_id: str


def prepare(folder):
    large = store_of(SIZES[0])
    copytree(large.folder / "data", folder / "data")
    with open_store(folder) as store:
        clock = store.clock = StoppedClock(now=store.clock.now() - 3_600_000)
        others = (sign_up(store, f"Joueur {number}") for number in range(1, CROWD))
        everyone = [(authenticate(store.database, large.regular), large.regular), *others]
        players = [(player.player_id, token) for player, token in everyone]
        ids = [player_id for player_id, _ in players]
        round_id = record_finds(store, ids, WORDS_EACH)
        room = _match(store, ids[:USUAL_SEATS])
        tournament_id = _tournament(store, ids)
        code = _challenge(store, ids[: challenge.MAX_PLAYERS])
        catch_up_workers(store)
        fill_stock(store)
        return Cast(
            players,
            round_id,
            room,
            load_room(store, room).rounds[-1].round_id,
            load_room(store, room).club_id,
            code,
            str(day_of(clock.now()) - timedelta(days=1)),
            tournament_id,
        )


def _match(store, members):
    code = rooms.open_room(store, members[0], RoomChanges({"rounds": MAX_ROUNDS, "public": True}))
    for player_id in members:
        rooms.enter(store, code, player_id)
    for _ in range(MAX_ROUNDS):
        stock_grid(store)
        _play(store, rooms.start(store, code, members[0], DURATION), members)
        store.clock.advance(DURATION)
    return code


def _tournament(store, players):
    """Beside the arena's stream, which has got further than this store's clock."""
    planned, now = plan(store, None, 1, None), store.clock.now()
    round_id = start_round(store, occasion=InArena(tournament=planned.next_round))
    with store.transaction() as transaction:
        change(transaction, planned, lambda _: [TournamentRoundStarted(now, round_id, now)])
    _play(store, round_id, players)
    store.clock.advance(DURATION)
    return planned.tournament_id


def _challenge(store, players):
    stock_grid(store)
    code, _ = open_challenge(store, players[0], challenge.USUAL_DAYS, DURATION, Order(4))
    for player_id in players:
        attempt = start_solo(store, MODES["challenge"], SoloRequest(player_id, code=code), DURATION)
        _play(store, attempt.round.round_id, [player_id])
    return code


def _play(store, round_id, players):
    keys, rng = words_of({"grid": str(round_start(store, round_id).grid)}), Random(round_id)
    play(store, round_id, {player_id: rng.sample(keys, WORDS_EACH) for player_id in players})
    settle_round(store, round_id, holds_runs=False)
