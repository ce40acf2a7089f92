"""Each fault that the doctor knows, with its remedy. tests/deploy has a sound site."""

import sys

import pytest

from api.doctor.machine import clock
from tests.support import programs
from tests.support.cli import invoke
from tests.support.fixtures import require
from tests.support.inputs import keep_real
from tests.support.ports import free_port
from tests.support.process import Process
from tests.support.site import CHASSE, Site
from tests.support.store import open_store

NGINX = """
daemon off; master_process off; pid {folder}/nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{ listen 127.0.0.1:{port}; location / {{ {rules} }} }}
}}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """It trusts the proxy at 127.0.0.1, and has few descriptors."""
    with Site(
        tmp_path_factory.mktemp("doctor"), program=CHASSE, trusted_proxies="127.0.0.1"
    ) as site:
        site.copy_stock()
        site.spawn(["sh", "-c", f"ulimit -n 1024 && exec {CHASSE} serve"], {})
        site.wait_until_ready()
        yield site


def faults(done):
    assert done.returncode == 1
    lines = [line[2:] for line in done.stdout.splitlines() if line.startswith("✗")]
    return dict(line.split(": ", 1) for line in lines)


def faults_behind_nginx(site, folder, rules):
    port = free_port()
    text = NGINX.format(folder=folder, port=port, rules=rules.replace("GAME", site.url))
    (folder / "nginx.conf").write_text(text)
    command = [require(programs.NGINX), "-e", "stderr", "-c", folder / "nginx.conf"]
    nginx, url = Process(command, folder / "nginx.log"), f"http://127.0.0.1:{port}"
    try:
        nginx.wait_until((folder / "nginx.pid").exists)
        return faults(site.invoke("doctor", public_url=url))
    finally:
        nginx.kill()


def test_a_site_that_was_only_started_is_told_what_it_lacks(site):
    found = faults(site.invoke("doctor", contact="jeu@example.org"))
    assert "Set CHASSE_PUBLIC_URL" in found["Address"]
    assert "may open 1,024" in found["Files"]
    assert "Run `chasse backup`" in found["Backups"]
    assert found["Legal notices"].endswith(
        "Set CHASSE_PUBLISHER, CHASSE_PUBLICATION_DIRECTOR, CHASSE_HOSTING_PROVIDER."
    )
    assert not found.keys() & {"Settings", "Site", "WebSocket", "Database"}


@pytest.mark.release
def test_a_bare_proxy_lacks_the_visitors_address_the_websocket_and_tls(site, tmp_path):
    found = faults_behind_nginx(site, tmp_path, "proxy_pass GAME;")
    assert "no X-Forwarded-For" in found["Proxy"]
    assert "pass upgrades on" in found["WebSocket"]
    assert "not encrypted" in found["Address"]


@pytest.mark.release
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a second loopback address.")
def test_a_proxy_that_is_not_trusted_is_named(site, tmp_path):
    rules = "proxy_pass GAME; proxy_bind 127.0.0.2; proxy_set_header X-Forwarded-For $remote_addr;"
    found = faults_behind_nginx(site, tmp_path, rules)
    assert found["Proxy"].endswith("Set CHASSE_TRUSTED_PROXIES=127.0.0.2.")


@pytest.mark.release
@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ("return 200 Bienvenue;", "leads to another site"),
        ("return 502;", "answers 502"),
        ("return 301 https://www.example.org$uri;", "redirects to 'https://www.example.org'"),
    ],
)
def test_an_address_that_does_not_lead_to_the_game(site, tmp_path, rules, told):
    assert told in faults_behind_nginx(site, tmp_path, rules)["Site"]


def test_only_the_doctor_is_told_how_the_process_stands(site):
    assert site.get("/api/v1/echo/guess").status_code == 404


def test_a_stopped_site(tmp_path, database_url):
    keep_real(tmp_path)  # The doctor holds the store's time against the machine's.
    with open_store(tmp_path, database_url):
        done = invoke(tmp_path, "doctor", port=free_port(), database_url=database_url)
    assert "does not answer" in faults(done)["Site"]
    assert "no web process" in faults(done)["Rounds"]
    assert "✓ Database: " in done.stdout


def test_a_missing_database_is_a_finding_and_is_not_created(tmp_path):
    assert "there is no game" in faults(invoke(tmp_path, "doctor"))["Database"]
    assert not (tmp_path / "data").exists()


def test_a_mistyped_setting_is_named_with_the_one_that_was_meant(tmp_path):
    found = faults(invoke(tmp_path, "doctor", backups_to="/mnt/away"))
    assert found["Settings"] == (
        "CHASSE_BACKUPS_TO is not one, and is ignored. Rename it CHASSE_BACKUP_TO, or unset it."
    )


def test_a_disk_under_its_floor_is_a_fault_however_large_it_is(site):
    assert "is under the floor" in faults(site.invoke("doctor", disk_floor_mb=10**9))["Disk"]


@pytest.mark.parametrize(
    ("ahead_by", "is_synchronised", "is_sound"),
    [(30, True, True), (30, None, True), (30, False, False), (-5_000, True, False)],
)
def test_the_clock(ahead_by, is_synchronised, is_sound):
    assert (clock(ahead_by, is_synchronised).remedy is None) == is_sound
