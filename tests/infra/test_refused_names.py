"""Names that release 0.2 took, and that are now refused."""

from contextlib import closing

from sqlalchemy import text

from domain.nicknames import is_proposed
from infra.settings import Settings
from infra.store import schema
from infra.store.database import Database

STORED = (
    "INSERT INTO players (player_id, nickname, created_at)"
    " VALUES ('a', 'Adolf Hitler', 0), ('b', 'Viola', 0), ('c', 'fdp', 0), ('d', NULL, 0)",
    "INSERT INTO aliases (room, player_id, nickname) VALUES ('R', 'b', 'Modo'), ('S', 'b', 'Vio')",
    "INSERT INTO room_names VALUES ('R', 'a', 'Sieg Heil'), ('S', 'a', 'Chasse aux mots')",
)


def test_the_upgrade_replaces_refused_names_and_no_other(tmp_path, database_url):
    settings = Settings(data_dir=tmp_path, database_url=database_url)
    with closing(Database(settings.database)) as database, database.write() as connection:
        schema.upgrade(connection, "0008")
        for statement in STORED:
            connection.execute(text(statement))
        schema.upgrade(connection)

        def column(query):
            return connection.scalars(text(query)).all()

        replaced, *kept = column("SELECT nickname FROM players ORDER BY player_id")
        assert (is_proposed(replaced), kept) == (True, ["Viola", "fdp", None])
        replaced, *kept = column("SELECT nickname FROM aliases ORDER BY place")
        assert (is_proposed(replaced), kept) == (True, ["Vio"])
        assert column("SELECT name FROM room_names") == ["Chasse aux mots"]
