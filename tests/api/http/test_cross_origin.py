import re

import pytest

from tests.api.ops.test_access import TOKEN, log_in
from tests.support.app import LocalSite
from tests.support.store import play_solo
from tests.support.visitor import code

ELSEWHERE = {"Origin": "https://blog.example.org"}
ALLOWED = "Access-Control-Allow-Origin"


@pytest.fixture(scope="module")
def site(site):
    return LocalSite(site.store, public_url="https://jeu.example.org")


@pytest.mark.parametrize("public_url", [None, "http://192.168.1.20:8000"])
def test_a_site_that_may_be_on_a_private_network_opens_nothing(site, public_url):
    private = LocalSite(site.store, public_url=public_url)
    for path in ("/api/v1/rankings/all", "/openapi.json"):
        for method in ("GET", "OPTIONS"):
            answer = private.request(method, path, headers=ELSEWHERE)
            assert (answer.status_code, answer.headers.get(ALLOWED)) == (200, None)


def test_the_reads_that_need_no_token_are_open_to_any_origin_and_nothing_else_is(site):
    stranger, opened, public = site.app.test_client(), set(), set()
    for route, operations in site.get("/openapi.json").json()["paths"].items():
        path = re.sub("{[^}]+}", "1", route)
        for method, operation in operations.items():
            if method == "get" and "security" not in operation:
                public.add((method, route))
            for verb in (method, "options"):
                answer = stranger.open(path, method=verb, headers=ELSEWHERE)
                assert "Access-Control-Allow-Credentials" not in answer.headers
                assert "Set-Cookie" not in answer.headers
                if answer.headers.get(ALLOWED) == "*":
                    opened.add((verb, route))
    assert ("get", "/api/v1/rounds/{round_id}/solution") in public
    assert opened == public | {("options", route) for _, route in public}


@pytest.mark.parametrize(
    ("path", "allowed"),
    [("/openapi.json", "*"), ("/api/v1/arena", "*"), ("/ops/login", None), ("/metrics", None)],
)
def test_the_header_is_the_same_whoever_asks_so_a_cache_may_keep_it(site, path, allowed):
    answers = site.get(path), site.get(path, headers=ELSEWHERE)
    assert [answer.headers.get(ALLOWED) for answer in answers] == [allowed, allowed]


def test_another_site_may_not_send_a_token(site):
    asked = {"Access-Control-Request-Headers": "authorization, content-type"}
    answer = site.request("OPTIONS", "/api/v1/daily", headers=ELSEWHERE | asked)
    assert answer.headers["Access-Control-Allow-Headers"] == "Content-Type"


def test_the_hosts_cookie_opens_nothing_to_another_site(site, ana):
    private_round = f"/api/v1/rounds/{play_solo(ana, mode='training')['round_id']}"
    host = LocalSite(site.store, ops_token=TOKEN)
    log_in(host, TOKEN)
    assert host.get(private_round).ok
    assert code(host.get(private_round, headers=ELSEWHERE)) == (403, "secret")
