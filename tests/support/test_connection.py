import json
import threading

import pytest
from socketio.exceptions import ConnectionError
from werkzeug import Request, Response
from werkzeug.serving import make_server

from tests.support.connection import Connection


def test_a_hang_up_during_the_handshake_is_a_failure_and_not_a_timeout():
    greeted = threading.Event()

    @Request.application
    def hangs_up(request):
        if "sid" not in request.args:
            terms = {"sid": "1", "upgrades": [], "pingInterval": 25_000, "pingTimeout": 20_000}
            return Response("0" + json.dumps(terms))
        if request.method == "POST":
            greeted.set()
            return Response("ok")
        greeted.wait()
        return Response("1")

    server = make_server("127.0.0.1", 0, hangs_up, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        with pytest.raises(ConnectionError, match="failed to connect"):
            Connection(f"http://127.0.0.1:{server.port}", {}, "polling")
    finally:
        server.shutdown()
