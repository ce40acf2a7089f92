"""HTTP requests to one site, as one visitor."""

from functools import partialmethod
from urllib.parse import urljoin

import requests

from tests.support.waiting import PATIENCE, eventually


class Visitor:
    """`get`, `post`, `patch` and `delete` take a path and the options of `requests`."""

    def __init__(self, url, token=None):
        self.url = url
        self.token = token

    def request(self, method, path, *, headers=None, timeout=PATIENCE, **options):
        credentials = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        with requests.Session() as session:
            session.trust_env = False  # No proxy stands between a test and its own server.
            return session.request(
                method,
                urljoin(self.url, path),
                headers=credentials | (headers or {}),
                timeout=timeout,
                **options,
            )

    get = partialmethod(request, "GET")
    post = partialmethod(request, "POST")
    patch = partialmethod(request, "PATCH")
    put = partialmethod(request, "PUT")
    delete = partialmethod(request, "DELETE")

    def answers(self, path):
        try:
            return self.get(path).status_code == 200
        except requests.RequestException:
            return False

    def settled(self, round_id, timeout=PATIENCE):
        """Wait for the results of a round that this visitor may see."""
        path = f"/api/v1/rounds/{round_id}"

        def results():
            round_ = self.get(path).json()
            return round_.get("state") == "settled" and round_

        return eventually(results, timeout, explain=lambda: f"not settled: {self.get(path).text}")


def code(answer):
    """The status and the code of an error."""
    return answer.status_code, answer.json()["error"]["code"]
