"""The game inside the test's own process, on a real database, with no web process or worker."""

from contextlib import contextmanager
from functools import cache
from random import Random

from domain.days import day_of
from domain.events import GridDealt
from domain.grid import Grid
from domain.round.decide import Close, Submit, decide
from domain.rules import Mode, Occasion, Rules
from infra.bootstrap import bootstrap, connect
from infra.names import GRID, ROUND, new_id
from infra.settings import Settings
from infra.store import schema
from lexicon.dealer import deal
from lexicon.dictionary import Lexicon
from lexicon.solver import solve
from tests.support.waiting import eventually

ARENA_RULES = Rules(Mode.ARENA, 4, 90_000)
_rng = Random(0)


@cache
def lexicon():
    return Lexicon.open()


def words_of(round_):
    """The keys on the grid of a round as the API gives it, longest first, slurs aside."""
    words = solve(lexicon(), Grid.parse(round_["grid"])).values()
    return sorted((word.key for word in words if not word.slur), key=lambda key: (-len(key), key))


@contextmanager
def open_game(folder, database_url=None, **settings):
    settings = Settings(data_dir=folder / "data", database_url=database_url, **settings)
    database = connect(settings, create=True)
    try:
        schema.migrate(database)
        yield bootstrap(settings, database)
    finally:
        database.close()


def stocked(folder, **settings):
    """A data folder as a first start leaves it."""
    with open_game(folder, **settings) as game:
        game.journey.prepare()
        game.stock.replenish()
        for grid_id in game.stock.inventory().unsolved:
            game.stock.solve(grid_id)
        return game.settings.data_dir


def stock_grid(game, letters=None, size=4):
    grid, grid_id = Grid.parse(letters) if letters else deal(lexicon(), size, _rng), new_id()
    with game.store.transaction() as transaction:
        transaction.lock(GRID + grid_id).append(GridDealt(game.clock.now(), grid))
    game.stock.solve(grid_id)
    return grid_id


def start_round(game, letters=None, rules=ARENA_RULES):
    stock_grid(game, letters, rules.size)
    with game.store.transaction() as transaction:
        return game.rounds.start(transaction, rules, Occasion())[0]


def command(game, round_id, *commands):
    round_ = game.rounds.load(round_id)
    with game.store.transaction() as transaction:
        stream = transaction.lock(ROUND + round_id)
        for each in commands:
            events = decide(round_, each)
            stream.append(*events)
            for event in events:
                round_.evolve(event)


def play(game, round_id, words_by_player):
    """Submit these words, then close the round."""
    now = game.clock.now()
    words = [(player, word) for player, words in words_by_player.items() for word in words]
    submissions = [Submit(now, player, str(n), word) for n, (player, word) in enumerate(words)]
    command(game, round_id, *submissions, Close(now))


def play_solo(player, count=0, **wish):
    """Start a solo round on a running site, find its longest words, end it, and give its report."""
    started = player.post("/api/v1/rounds", json=wish)
    assert started.status_code == 201, started.text
    round_id = started.json()["round_id"]
    for word in words_of(started.json())[:count]:
        assert player.submit(round_id, word)["verdict"] == "accepted"
    assert player.post(f"/api/v1/rounds/{round_id}/finish").ok
    return player.settled(round_id)


def wait_out_midnight(game):
    """Today in Paris, once it is sure to stay today for a minute and a half."""
    eventually(lambda: day_of(game.clock.now() - 3_000) == day_of(game.clock.now() + 90_000), 100)
    return day_of(game.clock.now())


@contextmanager
def failing_settlement(game, round_id):
    """Have the database itself refuse this round's results."""
    when = f"WHEN (NEW.round_id = '{round_id}')"
    trigger = f"CREATE TRIGGER sabotage BEFORE INSERT ON results FOR EACH ROW {when}"
    if game.database.is_sqlite:
        make = [f"{trigger} BEGIN SELECT RAISE(ABORT, 'the ink ran out'); END"]
        drop = "DROP TRIGGER sabotage"
    else:
        body = "$$ BEGIN RAISE EXCEPTION 'the ink ran out'; END $$"
        function = f"CREATE FUNCTION sabotage() RETURNS trigger LANGUAGE plpgsql AS {body}"
        make, drop = (
            [function, f"{trigger} EXECUTE FUNCTION sabotage()"],
            "DROP FUNCTION sabotage CASCADE",
        )
    with game.database.write() as connection:
        for statement in make:
            connection.exec_driver_sql(statement)
    yield
    with game.database.write() as connection:
        connection.exec_driver_sql(drop)
