"""The site behind a host's own proxy, which may pass on nothing of the address that players use."""

import pytest
from flask import render_template_string
from werkzeug.test import create_environ, run_wsgi_app

from api.http import proxies
from infra.settings import Settings
from tests.support.app import LocalSite
from tests.support.store import open_store
from tests.support.visitor import code

PUBLIC = "https://jeu.example.org"
BARE_PROXY = {"Host": "127.0.0.1:8000", "Origin": PUBLIC}


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with open_store(tmp_path_factory.mktemp("proxies")) as store:
        yield store


def site_with(store, **settings):
    site = LocalSite(store, **settings)
    site.app.wsgi_app = proxies.behind_proxies(site.app.wsgi_app, Settings(**settings))
    return site


def test_without_the_public_url_a_refusal_names_it_once(store, caplog):
    proxies._log_refusal.cache_clear()
    site = site_with(store)
    for _ in range(3):
        assert code(site.post("/api/v1/players", headers=BARE_PROXY)) == (403, "bad_origin")
    (line,) = (line for line in caplog.messages if "CHASSE_PUBLIC_URL" in line)
    assert PUBLIC in line


def test_the_public_url_is_an_allowed_origin_and_no_other_is(store):
    site = site_with(store, public_url=PUBLIC)
    assert site.post("/api/v1/players", headers=BARE_PROXY).status_code == 201
    other = BARE_PROXY | {"Origin": f"{PUBLIC}.example.net"}
    assert code(site.post("/api/v1/players", headers=other)) == (403, "bad_origin")


def test_the_qr_code_holds_the_public_url(store):
    path = "/salon/ACDEFG/qr.svg"
    direct = site_with(store).get(path, base_url=PUBLIC).text
    assert site_with(store, public_url=PUBLIC).get(path, headers=BARE_PROXY).text == direct
    assert site_with(store).get(path, headers=BARE_PROXY).text != direct


@pytest.mark.parametrize(("setting", "shown"), [(PUBLIC, PUBLIC), (None, "http://salle:8000")])
def test_templates_know_the_public_url(store, setting, shown):
    with site_with(store, public_url=setting).app.test_request_context("/", "http://salle:8000"):
        assert render_template_string("{{ public_url }}") == shown


@pytest.mark.parametrize(("page", "secure"), [(f"{PUBLIC}/ops", True), ("http://salle/ops", False)])
def test_cookies_are_secure_for_a_page_at_a_secure_public_url(store, page, secure):
    answer = site_with(store, public_url=PUBLIC).get("/ops/login", headers={"Referer": page})
    assert ("Secure" in answer.headers["Set-Cookie"]) == secure


@pytest.mark.parametrize("path", ["/", "/api/v1/me", "/ops/login"])
@pytest.mark.parametrize("host", ["a..b", ".a", "a" * 64, "a b", "a/b", "a:b", "é", "[::1", ""])
def test_a_host_that_is_no_name_is_a_bad_request(store, host, path):
    answer = site_with(store).get(path, environ_overrides={"HTTP_HOST": host})
    assert code(answer) == (400, "bad_request")


@pytest.mark.parametrize("host", ["Jeu.example.org.", "my_app", "[::1]:8000", "xn--a", "a:99999"])
def test_an_unusual_host_is_served(store, host):
    # Not through the test client, which itself fails on some of these.
    environ = create_environ(environ_base={"REMOTE_ADDR": "127.0.0.1"}) | {"HTTP_HOST": host}
    _, status, _ = run_wsgi_app(site_with(store).app, environ)
    assert status == "200 OK"
