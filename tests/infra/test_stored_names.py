"""What an upgrade does with the names that release 0.2 stored."""

import json
from contextlib import closing

import pytest
from sqlalchemy import select

from domain.nicknames import ANONYMOUS
from domain.places import Place, stand_in_name
from infra.bootstrap import bootstrap
from infra.commands.erasure import PERSONAL_TABLES, erase
from infra.commands.nicknames import rename
from infra.identity.aliases import aliases_of, name_an_attempt
from infra.identity.players import find_player, names_of, search_players
from infra.queries.profiles import profile
from infra.queries.rooms import room_names_of, rooms_for_export
from infra.settings import Settings
from infra.store import schema
from infra.store.database import Database
from infra.store.tables import arena_presence, decision_notes, follows, reports
from tests.support.inputs import inputs_of

ADOLF, VIOLA, RUDE, GONE = (letter * 14 for letter in "avrg")
OPTIONS = {"size": 4, "long": False, "classic": False, "rounds": None, "host_plays": True}


def options(family, **more):
    return json.dumps({"at": 0, "options": OPTIONS | {"family": family, "names": "free"}, **more})


STORED = (
    f"INSERT INTO players (player_id, nickname, created_at) VALUES ('{ADOLF}', 'Adolf Hitler', 0),"
    f" ('{VIOLA}', 'Viola', 0), ('{RUDE}', 'fdp', 0), ('{GONE}', NULL, 0)",
    f"INSERT INTO aliases (room, player_id, nickname) VALUES ('KIDS', '{VIOLA}', 'Modo'),"
    f" ('PALS', '{VIOLA}', 'Vio'), ('PALS', '{GONE}', 'Gus')",
    f"INSERT INTO room_names VALUES ('KIDS', '{ADOLF}', 'Sieg Heil'),"
    f" ('PALS', '{ADOLF}', 'Chasse aux mots'), ('GONE', '{GONE}', 'Chez Gus')",
    "INSERT INTO memberships (room, player_id, current, joined_at) VALUES"
    f" ('KIDS', '{RUDE}', false, 0), ('PALS', '{RUDE}', true, 0), ('KIDS', '{ADOLF}', true, 0)",
    "INSERT INTO events VALUES"
    f" ('room-KIDS', 1, 'RoomOpened', 2, '{options(False, creator=ADOLF)}'),"
    f" ('room-KIDS', 2, 'RoomOptionsSet', 2, '{options(True)}'),"
    f" ('room-PALS', 1, 'RoomOptionsSet', 2, '{options(False)}')",
    "INSERT INTO credentials (digest, player_id, kind)"
    f" VALUES ('1', '{GONE}', 'token'), ('2', '{VIOLA}', 'token')",
    f"INSERT INTO presence VALUES ('PALS', '{GONE}', 0, 0), ('PALS', '{VIOLA}', 0, 0)",
    f"INSERT INTO reset_nicknames VALUES ('{GONE}', '1'), ('{VIOLA}', '2')",
)


@pytest.fixture
def upgraded(tmp_path, database_url):
    settings = Settings(data_dir=tmp_path, database_url=database_url)
    with closing(Database(settings.database)) as database:
        with database.write() as connection:
            schema.upgrade(connection, "0008")
            for statement in STORED:
                connection.exec_driver_sql(statement)
            schema.upgrade(connection)
        yield bootstrap(database, inputs_of(tmp_path, "store"))


def shown(store, player_id, place=None):
    return names_of(store.database, [player_id], place)[player_id]["nickname"]


def test_a_refused_nickname_is_kept_for_its_owner_and_the_operator_alone(upgraded):
    database, stand_in = upgraded.database, stand_in_name(ADOLF)
    owner = find_player(database, ADOLF)
    assert owner.nickname == "Adolf Hitler"
    assert search_players(database, "adolf", banned=False, after=0, limit=9) == [owner]
    assert [shown(upgraded, who) for who in (ADOLF, VIOLA, RUDE)] == [stand_in, "Viola", "fdp"]
    assert shown(upgraded, ADOLF, Place("PALS")) == stand_in

    with database.write() as connection:
        name_an_attempt(connection, Place("WORK", is_homework=True), ADOLF, typed=None)
    assert [each["nickname"] for each in aliases_of(upgraded, ADOLF)] == [stand_in]


def test_its_owner_is_told_and_its_stand_in_goes_with_it(upgraded):
    def is_told(player_id):
        return profile(upgraded, find_player(upgraded.database, player_id)).name_hidden

    assert (is_told(ADOLF), is_told(VIOLA)) == (True, False)
    rename(upgraded, ADOLF, "Adèle")
    assert (shown(upgraded, ADOLF), is_told(ADOLF)) == ("Adèle", False)


def test_an_erasure_leaves_no_stand_in(upgraded):
    erase(upgraded, ADOLF)
    assert shown(upgraded, ADOLF) == ANONYMOUS


def test_rooms_hide_what_they_would_now_refuse_and_exports_keep_it(upgraded):
    kids, pals = Place("KIDS", match=1), Place("PALS")
    assert [shown(upgraded, RUDE, each) for each in (kids, pals)] == [stand_in_name(RUDE), "fdp"]
    assert [shown(upgraded, VIOLA, each) for each in (kids, pals)] == [stand_in_name(VIOLA), "Vio"]
    assert {each["typed"] for each in aliases_of(upgraded, VIOLA)} == {"Modo", None}
    assert room_names_of(upgraded, ["KIDS", "PALS"]) == {"PALS": "Chasse aux mots"}
    assert [each["name"] for each in rooms_for_export(upgraded, ADOLF)] == ["Sieg Heil"]


def test_what_outlived_an_erasure_is_deleted_and_nothing_else(upgraded):
    came_later = {reports, decision_notes, follows, arena_presence}
    for table in set(PERSONAL_TABLES) - came_later:
        owners = set(upgraded.database.scalars(select(table.c.player_id)))
        assert (GONE in owners, bool(owners)) == (False, True), table.name
