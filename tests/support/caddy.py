"""Caddy on the small server's own file, on loopback and with a certificate of its own making."""

import os

import requests

from tests.support.nginx import DEPLOY
from tests.support.ports import free_port
from tests.support.process import Process

_OPTIONS = """{{
    admin off
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    http_port {plain_port}
    https_port {port}
    storage file_system {folder}
    import {deploy}/small-server/chasse-logs.caddy
}}
"""


class Caddy:
    def __init__(self, program, folder, game_port):
        port, plain_port = free_port(), free_port()
        self.url, self.plain_url = f"https://localhost:{port}", f"http://localhost:{plain_port}"
        self.authority = str(folder / "pki/authorities/local/root.crt")
        site = (DEPLOY / "small-server/chasse.caddy").read_text(encoding="utf-8")
        site = site.replace("jeu.example.org", "localhost").replace(":8000", f":{game_port}")
        # So that a test need not wait that long for an error.
        site = site.replace("lb_try_duration 10s", "lb_try_duration 300ms")
        options = _OPTIONS.format(port=port, plain_port=plain_port, folder=folder, deploy=DEPLOY)
        (folder / "Caddyfile").write_text(options + site, encoding="utf-8")
        homes = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(folder))
        self.process = Process(
            [program, "run"], folder / "caddy.log", cwd=folder, env=os.environ | homes
        )

    def __enter__(self):
        self.process.wait_until(self._answers)
        return self

    def __exit__(self, *_):
        self.process.kill()

    def request(self, method, path, **options):
        return requests.request(method, self.url + path, verify=self.authority, **options)

    def _answers(self):
        try:
            return self.request("GET", "/healthz") is not None
        except OSError:
            return False
