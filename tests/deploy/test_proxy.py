"""nginx alone, before stand-ins that answer with the headers that they were sent."""

import json
import os
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support import programs
from tests.support.app import app_on
from tests.support.fixtures import require
from tests.support.nginx import Nginx
from tests.support.ports import free_port
from tests.support.store import open_store
from tests.support.visitor import Visitor, code
from tests.support.waiting import eventually


@contextmanager
def echo(port, status=200, cache_control="no-store"):
    """Yields the methods of the requests that it gets. With no status, it hangs up on them."""
    methods = []

    class Echo(BaseHTTPRequestHandler):
        def answer(self):
            methods.append(self.command)
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if status is None:
                return
            self.send_response_only(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Cache-Control", cache_control)
            self.end_headers()
            self.wfile.write(json.dumps(dict(self.headers)).encode().ljust(2_000))

        do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = answer  # noqa: N815

    with HTTPServer(("127.0.0.1", port), Echo) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield methods
        finally:
            server.shutdown()


@pytest.fixture
def ports():
    return free_port(), free_port()


@pytest.fixture
def nginx(tmp_path, ports):
    with Nginx(require(programs.NGINX), tmp_path, free_port(), ports) as nginx:
        yield nginx


@pytest.fixture
def visitor(nginx):
    return Visitor(f"http://127.0.0.1:{nginx.port}")


@pytest.mark.parametrize("path", ["/", "/api/v1/me", "/socket.io/"])
def test_the_host_keeps_its_port_and_no_forged_header_passes(nginx, visitor, ports, path):
    names = ["X-Forwarded-For", "X_Forwarded_For", "X-Forwarded-Proto", "X-Forwarded-Host"]
    with echo(ports[0]):
        answer = visitor.get(path, headers=dict.fromkeys([*names, "X-Real-IP", "Forwarded"], "lie"))
    seen = answer.json()
    assert "lie" not in seen.values()
    assert (seen["X-Forwarded-For"], seen["X-Forwarded-Proto"]) == ("127.0.0.1", "http")
    assert seen["Host"] == f"127.0.0.1:{nginx.port}"
    assert answer.headers["Content-Encoding"] == "gzip"


def test_a_process_that_is_down_is_passed_over_and_used_as_soon_as_it_is_back(visitor, ports):
    with echo(ports[0]):
        assert [visitor.post("/api/v1/players").status_code for _ in range(4)] == [200] * 4
        with echo(ports[1]) as back:
            assert [visitor.get("/").status_code for _ in range(4)] == [200] * 4
    assert back


def test_a_stopping_process_s_reads_go_elsewhere_and_no_write_is_sent_twice(visitor, ports):
    with echo(ports[0], status=503) as stopping, echo(ports[1]) as running:
        assert [visitor.get("/readyz").status_code for _ in range(4)] == [200] * 4
        assert {visitor.post("/api/v1/rooms").status_code for _ in range(4)} == {200, 503}
    assert (stopping + running).count("POST") == 4


@pytest.mark.parametrize("method", ["POST", "PATCH", "PUT", "DELETE"])
def test_a_write_passes_over_a_process_that_is_down_but_not_one_that_got_it(visitor, ports, method):
    def write(body="{}"):
        return visitor.request(method, "/api/v1/me", data=body)

    assert code(write()) == (503, "unavailable")
    with echo(ports[1]) as running:
        assert [write().json()["Content-Length"] for _ in range(4)] == ["2"] * 4
        assert code(write(bytes(129 * 1024))) == (413, "too_large")
        with echo(ports[0], status=None) as dying:
            failures = [code(answer) for answer in (write() for _ in range(4)) if not answer.ok]
    assert failures == [(503, "unavailable")] * 2
    assert (dying, running) == ([method] * 2, [method] * 6)


def test_what_watchers_read_is_cached_for_as_long_as_the_game_says(visitor, ports):
    with echo(ports[0], cache_control="public, max-age=3600") as asked:
        for number in range(3):
            for route in ("arena/live", "arena/leaderboard"):
                assert visitor.get(f"/api/v1/{route}?n={number}").ok
        assert len(asked) == 2


def test_nginx_refuses_in_the_api_s_own_shape(visitor):
    assert code(visitor.post("/api/v1/players", data=bytes(129 * 1024))) == (413, "too_large")
    assert code(visitor.get("/api/v1/me")) == (503, "unavailable")
    page = visitor.get("/salon/ABCDEF/qr.svg")
    assert (page.status_code, page.text) == (503, "Le jeu est momentanément indisponible.\n")


def test_no_route_s_code_or_key_is_logged_nor_any_address(nginx, visitor, ports, tmp_path):
    with open_store(tmp_path) as store:
        rules = [rule.rule for rule in app_on(store).url_map.iter_rules()]
    paths = [re.sub("<.*?>", "SECRET", rule) for rule in rules]
    paths += ["/SECRET", "/a-later-page/SECRET", "/api/v1/SECRET", "/salonSECRET", "/Salon/SECRET"]

    def visit_all():
        for path in paths:
            visitor.get(f"{path}?key=SECRET", headers={"Referer": "http://x.test/?cle=SECRET"})

    with echo(ports[0]):
        visit_all()
    visit_all()
    eventually(lambda: nginx.logs().count(" GET ") == 2 * len(paths))
    assert "GET /salon 200" in nginx.logs()
    assert "GET /api/v1/rounds 503" in nginx.logs()
    assert "SECRET" not in nginx.logs()
    assert "127.0.0.1" not in nginx.logs().replace("127.0.0.1:", "a web process:")


def test_even_a_critical_error_is_not_logged_with_its_request(tmp_path, ports):
    nginx = Nginx(require(programs.NGINX), tmp_path, free_port(), ports)
    # A missing socket is critical, like a lack of descriptors, and easier to bring about.
    (tmp_path / "chasse/webs.conf").write_text(f"server unix:{os.devnull}/missing;")
    with nginx:
        Visitor(f"http://127.0.0.1:{nginx.port}").get("/salon/SECRET")
        eventually(lambda: "GET /salon 503" in nginx.logs())
        assert not re.search(r"SECRET|127\.0\.0\.1", nginx.logs())
