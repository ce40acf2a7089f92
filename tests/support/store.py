"""The game inside the test's own process, on a real database, with no web process or worker."""

from contextlib import closing, contextmanager
from functools import cache
from tempfile import TemporaryDirectory

from sqlalchemy import insert, update

from domain.events import GridDealt
from domain.grid import Grid
from domain.modes.daily import DAILY
from domain.modes.mode import SoloRequest
from domain.modes.training import TRAINING
from domain.occasions import InArena
from domain.refusals import Refusal
from domain.round.decide import Close, Submit, decide
from domain.rules import Rules
from infra.bootstrap import bootstrap, connect, migrate
from infra.commands import rounds
from infra.commands.findings import any_finding_due, weigh_due_findings
from infra.commands.grids import deal_grids, solve_grid, solve_journey
from infra.commands.ratings import any_rating_due, rate_due_rounds
from infra.commands.recounts import any_recount_due, recount_due_rounds
from infra.commands.solo import start_solo
from infra.names import GRID_PREFIX, ROUND_PREFIX, new_id
from infra.queries.result_views import result_page
from infra.queries.rounds import round_status
from infra.queries.stock import inventory
from infra.runtime.inputs import Inputs
from infra.settings import Settings
from infra.store.rounds import load_round
from infra.store.tables import events, streams
from lexicon.dealer import deal
from lexicon.dictionary import Lexicon
from lexicon.solver import solve
from tests.support.clock import StoppedClock
from tests.support.inputs import inputs_of

GRID_STOCK = Settings().grid_stock
ARENA_RULES = Rules("arena", 4, 90_000)


@cache
def lexicon():
    return Lexicon.open()


def words_of(round_):
    """The keys on the grid of a round as the API gives it, longest first, slurs aside."""
    words = solve(lexicon(), Grid.parse(round_["grid"])).values()
    return sorted((word.key for word in words if not word.slur), key=lambda key: (-len(key), key))


@contextmanager
def open_store(folder, database_url=None, clock=None, with_journey=False):
    """On the folder's clock, unless it is given another. A new SQLite store is a copied file."""
    inputs = inputs_of(folder, "store")
    settings = Settings(data_dir=folder / "data", database_url=database_url)
    with closing(connect(settings, create=True)) as database:
        if database.file and not database.file.exists():
            database.file.write_bytes(_sqlite_template(with_journey))
        migrate(database)
        yield bootstrap(database, inputs._replace(clock=clock or inputs.clock))


@cache
def _sqlite_template(with_journey):
    with TemporaryDirectory() as folder:
        with closing(connect(Settings(data_dir=folder), create=True)) as database:
            migrate(database)
            if with_journey:
                solve_journey(bootstrap(database, Inputs(StoppedClock())), lexicon())
        return database.file.read_bytes()


def stocked(folder, grid_stock=GRID_STOCK):
    """A data folder as a first start leaves it, long ago: its grids come before any dealt later."""
    with open_store(folder, clock=StoppedClock(now=1_000)) as store:
        store.chance = inputs_of(folder, "stock").chance
        fill_stock(store, grid_stock)
    return folder / "data"


def fill_stock(store, grid_stock=GRID_STOCK):
    solve_journey(store, lexicon())
    while any(inventory(store, grid_stock).missing.values()):
        deal_grids(store, lexicon(), grid_stock)
    for grid_id in inventory(store, grid_stock).unsolved:
        solve_grid(store, lexicon(), grid_id)


def is_fully_stocked(store, grid_stock=GRID_STOCK):
    stock = inventory(store, grid_stock)
    return stock.ready == stock.targets


def stock_grid(store, letters=None, size=4):
    grid_id = new_id(store.chance)
    grid = Grid.parse(letters) if letters else deal(lexicon(), size, store.chance)
    with store.transaction() as transaction:
        transaction.create(GRID_PREFIX + grid_id, GridDealt(store.clock.now(), grid))
    solve_grid(store, lexicon(), grid_id)
    return grid_id


def start_round(store, letters=None, rules=ARENA_RULES, occasion=None, players=()):
    stock_grid(store, letters, rules.size)
    with store.transaction() as transaction:
        return rounds.start_round(transaction, rules, occasion or InArena(), players).round_id


def start_daily(store, player_id):
    return _start_solo(store, DAILY, player_id)


def start_training(store, player_id):
    return _start_solo(store, TRAINING, player_id)


def _start_solo(store, mode, player_id):
    started = start_solo(store, mode, SoloRequest(player_id), ARENA_RULES.duration)
    return started if isinstance(started, Refusal) else started.round


def catch_up_workers(store):
    """All that workers do after a settlement or a decision."""
    while any_finding_due(store):
        weigh_due_findings(store)
    while any_recount_due(store):
        recount_due_rounds(store)
    while any_rating_due(store):
        rate_due_rounds(store)


def progress(store, round_id):
    status = round_status(store, round_id)
    return status.state, status.players


def counted(store, round_id):
    """The first places of a settled round, as a stranger sees them."""
    return result_page(store, round_status(store, round_id), place=None, viewer=None)


def command(store, round_id, *commands):
    round_ = load_round(store, round_id)
    with store.transaction() as transaction:
        stream = transaction.lock(ROUND_PREFIX + round_id)
        for each in commands:
            events = decide(round_, each)
            stream.append(*events)
            for event in events:
                round_.evolve(event)


def play(store, round_id, words_by_player):
    """Submit these words, then close the round."""
    now = store.clock.now()
    words = [(player, word) for player, words in words_by_player.items() for word in words]
    submissions = [Submit(now, player, str(n), word) for n, (player, word) in enumerate(words)]
    command(store, round_id, *submissions, Close(now))


def end_round(site, round_id):
    """Close a round now. The next one still waits for its deadline."""
    with site.open_store() as store:
        play(store, round_id, {})


def play_solo(player, count=0, **wish):
    """Start a solo round on a running site, find its longest words, end it, and give its report."""
    started = player.post("/api/v1/rounds", json=wish)
    assert started.status_code == 201, started.text
    round_id = started.json()["round_id"]
    for word in words_of(started.json())[:count]:
        assert player.submit(round_id, word)["verdict"] == "accepted"
    assert player.post(f"/api/v1/rounds/{round_id}/finish").ok
    return player.settled(round_id)


@contextmanager
def failing_settlement(store, round_id):
    """Have the database itself refuse this round's results."""
    when = f"WHEN (NEW.round_id = '{round_id}')"
    trigger = f"CREATE TRIGGER sabotage BEFORE INSERT ON results FOR EACH ROW {when}"
    if store.database.is_sqlite:
        make = [f"{trigger} BEGIN SELECT RAISE(ABORT, 'the ink ran out'); END"]
        drop = "DROP TRIGGER sabotage"
    else:
        body = "$$ BEGIN RAISE EXCEPTION 'the ink ran out'; END $$"
        function = f"CREATE FUNCTION sabotage() RETURNS trigger LANGUAGE plpgsql AS {body}"
        make, drop = (
            [function, f"{trigger} EXECUTE FUNCTION sabotage()"],
            "DROP FUNCTION sabotage CASCADE",
        )
    with store.database.write() as connection:
        for statement in make:
            connection.exec_driver_sql(statement)
    yield
    with store.database.write() as connection:
        connection.exec_driver_sql(drop)


def append_damaged(store, round_id, kind):
    """An event whose JSON is cut short, after the round's start."""
    stream = ROUND_PREFIX + round_id
    with store.database.write() as connection:
        connection.execute(insert(events).values((stream, 2, kind, 1, "{")))
        connection.execute(update(streams).filter_by(name=stream).values(version=2))
