"""HTTP requests to one site, as one visitor."""

from functools import partialmethod
from urllib.parse import urljoin

import requests

from tests.support.waiting import PATIENCE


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
    delete = partialmethod(request, "DELETE")
