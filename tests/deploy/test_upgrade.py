"""`chasse-upgrade`, and the installer that it ends on."""

import json
import sys

import pytest

from tests.deploy.server_in_a_folder import ServerInAFolder
from tests.infra.transfer.copies import FIRST_RELEASE
from tests.support import programs
from tests.support.fixtures import require
from tests.support.site import CHASSE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The scripts are for Debian.")

MIGRATE_THEN_DIE = """
import sys
from infra import bootstrap
from infra.runtime.inputs import REAL
from infra.settings import Settings
from infra.store import schema

def upgrade(connection, version="head", real=schema.upgrade):
    if version != "head":
        return real(connection, version)
    connection.exec_driver_sql("DELETE FROM players")
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")

schema.versions().append("9999")
schema.upgrade = upgrade
bootstrap.set_up(Settings.load(), REAL)
sys.exit(1)
"""


@pytest.fixture
def bare(tmp_path):
    require(programs.CADDY)
    server = ServerInAFolder(tmp_path)
    server.publish("one")
    return server


@pytest.fixture
def server(bare):
    done = bare.install("jeu.example.org")
    assert done.returncode == 0, done.stderr
    bare.publish("two")
    done = bare.upgrade()
    assert done.stdout.endswith("Upgraded: two\n"), done.stderr
    assert bare.releases() == ("two", "one", 2)
    return bare


def test_with_nothing_new_nothing_is_done(server):
    (server.root / "commands").unlink()
    release = (server.root / "opt/chasse/venv").resolve()
    done = server.upgrade()
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Nothing is new.")
    assert not (server.root / "commands").exists()
    assert (server.root / "opt/chasse/venv").resolve() == release


def test_installing_the_same_commit_again_keeps_the_release_before(server):
    assert server.install().returncode == 0
    assert server.releases() == ("two", "one", 2)


@pytest.mark.parametrize("serve", ["false", None], ids=["does not start", "does not build"])
def test_a_release_that_fails_changes_nothing_however_often_it_is_tried(server, serve):
    unit = server.root / "etc/systemd/system/chasse-serve.service"
    unit.write_text("that of release two")
    server.publish("broken", serve)
    for _ in range(2):
        assert server.upgrade().returncode != 0
        assert server.releases() == ("two", "one", 2)
    assert unit.read_text() == "that of release two"
    server.publish("three")
    assert server.upgrade().returncode == 0
    assert server.releases() == ("three", "two", 2)


def test_a_failed_backup_stops_the_upgrade(server):
    server.publish("three", other="false")
    server.upgrade()
    server.publish("four")
    assert server.upgrade().returncode != 0
    assert server.releases() == ("three", "two", 2)


def test_a_release_that_a_killed_upgrade_left_in_place_never_becomes_the_previous(server):
    server.publish("broken", 'kill -KILL "$INSTALLER"; false')
    server.upgrade()
    assert server.releases() == (None, "two", 3)
    server.publish("three")
    assert server.upgrade().returncode == 0
    assert server.releases() == ("three", "two", 2)


def test_a_release_that_dies_after_its_migration_gives_the_data_back(server):
    server.publish("real", f"{CHASSE} migrate", f'{CHASSE} "$@"')
    chasse = server.root / "usr/local/sbin/chasse"
    data = server.root / "var/lib/chasse"
    assert server.run(CHASSE, "import", FIRST_RELEASE, "--data-dir", data).returncode == 0
    assert server.upgrade().returncode == 0

    (server.root / "next.py").write_text(MIGRATE_THEN_DIE)
    server.publish("broken", f'{sys.executable} "$ROOT/next.py"')
    done = server.upgrade()
    assert (done.returncode, server.releases()) == (2, ("real", "two", 2)), done.stderr
    assert "the one before runs again" in done.stderr
    assert "12 events and 2 players" in server.run(chasse, "backup").stdout
    assert len(list(data.glob("failed-*/chasse.sqlite3"))) == 1


@pytest.mark.parametrize("options", ["", "# Ours\n{\n\temail a@example.org\n}\n"])
def test_caddy_s_log_is_set_once_beside_the_operator_s_own_options_and_sites(bare, options):
    file = bare.root / "etc/caddy/Caddyfile"
    file.write_text(options + "other.example.org {\n\tlog {\n\t\toutput stdout\n\t}\n}\n")
    assert [bare.install("jeu.example.org").returncode for _ in range(2)] == [0, 0]
    adapted = bare.run(require(programs.CADDY), "adapt", "--config", file).stdout
    logs = json.loads(adapted)["logging"]["logs"]
    assert "http" in logs["default"]["exclude"]
    assert logs["log0"]["writer"] == {"output": "stdout"}
    assert ("a@example.org" in adapted) == bool(options)
