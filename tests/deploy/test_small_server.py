"""`chasse serve` behind the real Caddy, with the settings that the installer writes."""

import os
import re
import subprocess
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import requests

from tests.deploy.files import unfolded, unit_command
from tests.support import programs
from tests.support.caddy import Caddy
from tests.support.fixtures import require
from tests.support.nginx import DEPLOY
from tests.support.ports import free_port
from tests.support.site import CHASSE, Site
from tests.support.waiting import TIMEOUT, eventually

LEGAL = {
    "publisher": "Le club",
    "publication_director": "Camille",
    "contact": "jeu@example.org",
    "hosting_provider": "La mairie",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    port = free_port()
    trusted = re.search(r"TRUSTED_PROXIES=(.+)", unfolded("small-server/chasse.env"))[1]
    with (
        Caddy(require(programs.CADDY), tmp_path_factory.mktemp("caddy"), port) as caddy,
        Site(
            tmp_path_factory.mktemp("site"),
            program=CHASSE,
            port=port,
            public_url=caddy.url,
            trusted_proxies=trusted,
            ops_token="sesame",
            **LEGAL,
        ) as site,
    ):
        site.caddy = caddy
        site.serve()
        yield site


def test_a_player_gets_a_secure_cookie_and_links_to_the_public_address(site):
    answer = site.caddy.request("POST", "/api/v1/players", headers={"Origin": site.caddy.url})
    assert answer.status_code == 201
    assert "Secure" in answer.headers["Set-Cookie"]
    assert answer.headers["Strict-Transport-Security"] == "max-age=31536000"
    plain = requests.get(f"{site.caddy.plain_url}/regles", allow_redirects=False)
    assert re.fullmatch(r"https://localhost(:\d+)?/regles", plain.headers["Location"])


def test_a_visitor_cannot_claim_another_address(site):
    claim = {"Authorization": "Bearer sesame", "X-Forwarded-For": "192.0.2.7"}
    assert site.caddy.request("DELETE", "/api/v1/ops/arena/pause", headers=claim).ok
    entries = site.caddy.request("GET", "/api/v1/ops/audit", headers=claim).json()["entries"]
    assert [each["actor"].split()[-1] for each in entries if each["action"] == "resume"] == [
        "127.0.0.1"
    ]


def test_the_doctor_goes_through_caddy_and_finds_the_site_sound(site, monkeypatch, tmp_path):
    assert f"✗ Site: {site.caddy.url} has no valid certificate." in site.invoke("doctor").stdout

    site.invoke("backup", backup_to=tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", site.caddy.authority)
    eventually(lambda: site.invoke("ops", "status").returncode == 0)
    done = site.run("doctor")
    sound = set(re.findall(r"^✓ ([\w ]+):", done.stdout, re.M))
    # The others are the business of the machine that runs the tests.
    assert sound >= {"Site", "Proxy", "WebSocket", "Database", "Rounds", "Backups", "Legal notices"}
    assert done.returncode == ("✗" in done.stdout)


def test_while_the_game_is_away_caddy_says_so_and_logs_nothing_of_the_visitor(tmp_path):
    with Caddy(require(programs.CADDY), tmp_path, game_port=free_port()) as caddy:
        page = caddy.request("GET", "/salon/QUETSCHE")
        api = caddy.request("GET", "/api/v1/rooms/QUETSCHE")
        assert (page.status_code, page.text) == (503, "Le jeu est momentanément indisponible.")
        assert (api.status_code, api.json()["error"]["code"]) == (503, "unavailable")
        assert not re.search("QUETSCHE|remote_ip", caddy.process.output())


def test_a_download_that_is_cut_logs_nothing_of_the_visitor(tmp_path):
    cut = threading.Event()

    class LongDownload(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(200)
            self.end_headers()
            if self.path != "/healthz":
                with suppress(OSError):
                    for _ in range(1_000):
                        self.wfile.write(bytes(2**20))
                    return
                cut.set()

    with HTTPServer(("127.0.0.1", 0), LongDownload) as game:
        threading.Thread(target=game.serve_forever, args=[0.02], daemon=True).start()
        with Caddy(require(programs.CADDY), tmp_path, game.server_port) as caddy:
            before = caddy.process.output()
            caddy.request("GET", "/api/v1/rooms/QUETSCHE/standings.csv", stream=True).close()
            assert cut.wait(TIMEOUT)
            assert caddy.request("GET", "/healthz").ok
            assert "certificate obtained" in caddy.process.output()
            assert not re.search(r"QUETSCHE|127\.0\.0\.1", caddy.process.output()[len(before) :])
        game.shutdown()


@pytest.mark.parametrize("typed", ["", "mon jeu", "jeu.example.org/mots", "écolo.example"])
def test_the_installer_refuses_what_is_no_domain_before_it_changes_anything(typed, tmp_path):
    script = unfolded("small-server/install").replace("/etc/chasse", str(tmp_path))
    # Without its steps, so that a fault here can't install the game on this machine.
    script = script.partition("\ncheck_the_request\n")[0] + "\ncheck_the_request\n"
    command = ["bash", "-c", script, DEPLOY / "small-server/install", typed]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.startswith("Give the site's domain name")


def test_the_unit_waits_for_a_game_that_is_ready_and_not_for_one_that_died(site):
    require(programs.CURL)

    def wait(port, pid):
        *shell, script = unit_command("chasse-serve.service", "ExecStartPost")
        script = script.replace("$$", "$").replace(":8000", f":{port}")
        variables = os.environ | {"MAINPID": str(pid)}
        return subprocess.run([*shell, script], env=variables, timeout=TIMEOUT).returncode

    assert wait(site.port, site.processes[0].pid) == 0
    with subprocess.Popen(["true"]) as dead:
        dead.wait()
    assert wait(free_port(), dead.pid) == 1
