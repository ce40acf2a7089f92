"""The pages and the HTTP API inside the test's own process, through Flask's test client."""

import gzip
import json
from contextlib import contextmanager
from urllib.parse import urljoin
from uuid import uuid4

from flask import Response
from flask.testing import FlaskClient

from api.http.app import create_app
from api.limits import Limits
from domain.events import WordAccepted
from domain.round.decide import Submit
from infra.commands.batcher import Batcher
from infra.commands.settlement_retries import attempt_settlement, rounds_to_settle
from infra.identity.quotas import Quotas
from infra.identity.secrets import Secrets
from infra.names import ROUND_PREFIX
from infra.settings import Settings
from tests.support import journal
from tests.support.store import catch_up_workers, command, fill_stock, lexicon, open_store
from tests.support.visitor import Visitor


class EagerBatcher(Batcher):
    """Commits each command as it comes, where a web process has a loop for that."""

    def put(self, *job):
        super().put(*job)
        if self._waiting:
            self.commit_next()


def app_on(store, **settings):
    settings = Settings(**settings)
    secrets = Secrets.load(settings, store.database)
    limits = Limits(settings, Quotas(store, settings, secrets))
    return create_app(settings, store, secrets, limits, EagerBatcher(store), lexicon())


class Answer(Response):
    """Reads like an answer of `requests`, so a test is written the same way for a real server."""

    def json(self):
        return json.loads(gzip.decompress(self.data) if self.content_encoding else self.data)

    @property
    def ok(self):
        return self.status_code < 400


class LocalVisitor(Visitor):
    """A visitor whose requests go through the test client. They keep cookies, as a browser does."""

    def __init__(self, site, token=None):
        super().__init__("/", token)
        self._site = site
        self._client = FlaskClient(site.app, Answer, use_cookies=True)

    def request(self, method, path, *, headers=None, params=None, allow_redirects=True, **body):
        self._site.do_the_workers_jobs()
        answer = self._client.open(
            urljoin(self.url, path),
            method=method,
            headers=self.credentials() | (headers or {}),
            query_string=params,
            follow_redirects=allow_redirects,
            buffered=True,
            **body,
        )
        journal.note(method, path, params or body or "", "→", answer.status_code)
        assert answer.status_code != 500, "An unexpected error: its traceback is in the log."
        return answer


class LocalPlayer(LocalVisitor):
    def __init__(self, site, identity):
        super().__init__(site, identity["token"])
        self.id = identity["player_id"]
        self.nickname = identity["nickname"]

    def submit(self, round_id, word):
        """There is no socket here: the word goes straight to its round."""
        store, submission_id = self._site.store, uuid4().hex
        submission = Submit(store.clock.now(), self.id, submission_id, word, None, lexicon())
        command(store, round_id, submission)
        event = store.latest(ROUND_PREFIX + round_id)
        return {"verdict": "accepted" if isinstance(event, WordAccepted) else event.verdict}


class LocalSite(LocalVisitor):
    """Like a `Site`, with no process and no socket. Keyword arguments are settings."""

    def __init__(self, store, **settings):
        self.store = store
        self.app = app_on(store, **settings)
        self._holds_runs = Settings(**settings).holds_runs
        super().__init__(self)

    def do_the_workers_jobs(self):
        """Before each request, so no test waits for a grid or for results."""
        fill_stock(self.store, grid_stock=2)
        for round_id in rounds_to_settle(self.store):
            attempt_settlement(self.store, round_id, "the test", self._holds_runs)
        catch_up_workers(self.store)

    def visitor(self, token=None):
        return LocalVisitor(self, token)

    def player(self, nickname=None):
        """Sign up a new player."""
        answer = self.post("/api/v1/players", json={"nickname": nickname} if nickname else {})
        assert answer.status_code == 201, answer.text
        return LocalPlayer(self, answer.json())


@contextmanager
def local_site(folder, database_url=None, clock=None, **settings):
    with open_store(folder, database_url, clock, with_journey=True) as store:
        yield LocalSite(store, **settings)
