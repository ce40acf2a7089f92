"""HTTP requests to one site, as one visitor."""

from urllib.parse import urljoin

import requests

from tests.support import journal
from tests.support.waiting import TIMEOUT, eventually


class Visitor:
    """`get`, `post`, `patch` and `delete` take a path and the options of `requests`."""

    def __init__(self, url, token=None):
        self.url = url
        self.token = token

    def request(self, method, path, *, headers=None, timeout=TIMEOUT, **options):
        with requests.Session() as session:
            session.trust_env = False  # No proxy stands between a test and its own server.
            journal.note(method, urljoin(self.url, path), options or "")
            return session.request(
                method,
                urljoin(self.url, path),
                headers=self.credentials() | (headers or {}),
                timeout=timeout,
                **options,
            )

    def credentials(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, **options):
        return self.request("POST", path, **options)

    def patch(self, path, **options):
        return self.request("PATCH", path, **options)

    def put(self, path, **options):
        return self.request("PUT", path, **options)

    def delete(self, path, **options):
        return self.request("DELETE", path, **options)

    def answers(self, path):
        try:
            return self.get(path).status_code == 200
        except requests.RequestException:
            return False

    def settled(self, round_id, timeout=TIMEOUT):
        """Wait for the results of a round that this visitor may see."""
        path = f"/api/v1/rounds/{round_id}"

        def results():
            round_ = self.get(path).json()
            return round_.get("state") == "settled" and round_

        return eventually(results, timeout, explain=lambda: f"not settled: {self.get(path).text}")


def code(answer):
    """The status and the code of an error."""
    return answer.status_code, answer.json()["error"]["code"]
