from werkzeug.test import Client
from werkzeug.wrappers import Response

from api.http import concurrency_limit as turnstile
from api.http.concurrency_limit import Turnstile


def test_a_read_that_finds_no_place_is_told_busy_and_nothing_else_queues(monkeypatch):
    monkeypatch.setattr(turnstile, "AT_ONCE", 1)
    monkeypatch.setattr(turnstile, "PATIENCE_SECONDS", 0)
    meanwhile = []

    def app(environ, start_response):
        if environ["PATH_INFO"] == "/api/v1/first":
            meanwhile.append(client.get("/api/v1/me").json["error"]["code"])
            others = client.post("/api/v1/me"), client.get("/api/v1/ops/audit"), client.get("/")
            meanwhile.extend(answer.status_code for answer in others)
        return Response()(environ, start_response)

    client = Client(Turnstile(app))
    client.get("/api/v1/first")
    assert meanwhile == ["busy", 200, 200, 200]
    assert client.get("/api/v1/me").status_code == 200
