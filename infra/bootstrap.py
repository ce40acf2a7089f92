"""The one place where the parts are wired together."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from infra.commands.arena import Arena
from infra.commands.grids import Stock
from infra.commands.rooms import Rooms
from infra.commands.rounds import Rounds
from infra.commands.settlement import Settlements
from infra.commands.solo import Solo
from infra.identity.players import Players
from infra.identity.presence import Presence
from infra.identity.quotas import Quotas
from infra.identity.secrets import shared_secret
from infra.ops.heartbeats import Heartbeats
from infra.ops.round_list import Ledger
from infra.queries.daily import Daily
from infra.queries.journey import Journey
from infra.queries.profiles import Profiles
from infra.queries.rankings import Rankings
from infra.queries.results import Results
from infra.runtime import data_dir
from infra.runtime.clock import Clock
from infra.settings import Settings
from infra.store import schema
from infra.store.database import Database
from infra.store.streams import EventStore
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
