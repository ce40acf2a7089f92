"""The one place where the parts are wired together."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from infra import data_dir, schema
from infra.arena import Arena
from infra.clock import Clock
from infra.daily import Daily
from infra.database import Database
from infra.journey import Journey
from infra.ops.heartbeats import Heartbeats
from infra.ops.ledger import Ledger
from infra.ops.settlements import Settlements
from infra.players import Players
from infra.presence import Presence
from infra.profiles import Profiles
from infra.quotas import Quotas
from infra.rankings import Rankings
from infra.results import Results
from infra.rooms import Rooms
from infra.rounds import Rounds
from infra.settings import Settings
from infra.shared_secrets import shared_secret
from infra.solo import Solo
from infra.stock import Stock
from infra.store import EventStore
from lexicon.dictionary import Lexicon


@dataclass(frozen=True, slots=True, repr=False)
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
    rooms: Rooms
    presence: Presence
    solo: Solo
    daily: Daily
    journey: Journey
    rankings: Rankings
    profiles: Profiles
    settlements: Settlements
    ledger: Ledger
    heartbeats: Heartbeats
    quotas: Quotas
    secret_key: str
    ops_token: str

    def is_ready(self) -> bool:
        """Whether every mode has had its first grids."""
        return self.stock.has_begun() and self.journey.is_prepared()


def connect(
    settings: Settings,
    sqlite_connection: type[sqlite3.Connection] = sqlite3.Connection,
    *,
    create: bool = False,
) -> Database:
    """Opening SQLite makes its file, which a mistyped setting must not leave behind."""
    url = settings.database
    if not create and url.drivername == "sqlite" and _is_missing(Path(url.database or "")):
        raise schema.no_game_in(url)
    if settings.uses_data_dir:
        data_dir.prepare(settings.data_dir)
    return Database(url, sqlite_connection)


def _is_missing(file: Path) -> bool:
    """Not if something else is wrong with its path: opening it will tell what."""
    try:
        file.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


def bootstrap(settings: Settings, database: Database) -> Game:
    schema.require_current(database)
    lexicon = Lexicon.open()
    clock = Clock(database)
    store = EventStore(database)
    stock = Stock(store, clock, lexicon, settings.grid_stock)
    rounds = Rounds(store, clock, stock)
    rankings = Rankings(database)
    presence = Presence(database, clock)
    daily = Daily(store, clock, rounds, stock)
    journey = Journey(store, clock, lexicon, rankings)
    secret_key = settings.secret_key or shared_secret(database, "secret_key")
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
        rooms=Rooms(store, clock, rounds, presence, settings),
        presence=presence,
        solo=Solo(store, clock, rounds, daily, journey, settings),
        daily=daily,
        journey=journey,
        rankings=rankings,
        profiles=Profiles(database),
        settlements=Settlements(store, clock, rounds),
        ledger=Ledger(database, clock),
        heartbeats=Heartbeats(database, clock),
        ops_token=settings.ops_token or shared_secret(database, "ops_token"),
        quotas=Quotas(database, clock, settings, secret_key),
        secret_key=secret_key,
    )
