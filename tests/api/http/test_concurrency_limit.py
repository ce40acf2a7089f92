from werkzeug.test import Client
from werkzeug.wrappers import Response

from api.http.concurrency_limit import limit_reads


def test_a_read_that_finds_no_slot_is_told_busy_and_nothing_else_queues():
    meanwhile = []

    def app(environ, start_response):
        if environ["PATH_INFO"] == "/api/v1/first":
            refused = client.get("/api/v1/me")
            meanwhile.extend([refused.json["error"]["code"], refused.access_control_allow_origin])
            others = client.post("/api/v1/me"), client.get("/api/v1/ops/audit"), client.get("/")
            meanwhile.extend(answer.status_code for answer in others)
        return Response()(environ, start_response)

    client = Client(limit_reads(app, at_once=1, timeout=0))
    client.get("/api/v1/first")
    assert meanwhile == ["busy", "*", 200, 200, 200]
    assert client.get("/api/v1/me").status_code == 200
