"""The one place where the parts are wired together."""

import sqlite3
from dataclasses import dataclass

from infra import data_dir, schema
from infra.arena import Arena
from infra.clock import Clock
from infra.database import Database
from infra.players import Players
from infra.results import Results
from infra.rounds import Rounds
from infra.settings import Settings
from infra.stock import Stock
from infra.store import EventStore
from lexicon.dictionary import Lexicon


@dataclass(frozen=True, slots=True)
class Game:
    settings: Settings
    lexicon: Lexicon
    database: Database
    clock: Clock
    store: EventStore
    stock: Stock
    rounds: Rounds
    results: Results
    arena: Arena
    players: Players


def connect(
    settings: Settings, sqlite_connection: type[sqlite3.Connection] = sqlite3.Connection
) -> Database:
    if settings.uses_data_dir:
        data_dir.prepare(settings.data_dir)
    return Database(settings.database, sqlite_connection)


def bootstrap(settings: Settings, database: Database) -> Game:
    schema.require_current(database)
    lexicon = Lexicon.open()
    clock = Clock(database)
    store = EventStore(database)
    stock = Stock(store, clock, lexicon)
    rounds = Rounds(store, clock, stock)
    return Game(
        settings=settings,
        lexicon=lexicon,
        database=database,
        clock=clock,
        store=store,
        stock=stock,
        rounds=rounds,
        results=Results(database),
        arena=Arena(store, clock, rounds, settings),
        players=Players(database, clock),
    )
