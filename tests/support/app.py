"""The pages and the HTTP API inside the test's own process, through Flask's test client."""

from api.http.app import create_app
from api.limits import Limits
from infra.commands.batcher import Batcher
from infra.identity.quotas import Quotas
from infra.identity.secrets import Secrets
from infra.settings import Settings
from tests.support.store import lexicon


class EagerBatcher(Batcher):
    """Commits each command as it comes, where a web process has a loop for that."""

    def put(self, *job):
        super().put(*job)
        if not self._waiting.empty():
            self.commit_next()


def app_on(store, **settings):
    settings = Settings(**settings)
    secrets = Secrets.load(settings, store.database)
    limits = Limits(settings, Quotas(store, settings, secrets))
    return create_app(settings, store, secrets, limits, EagerBatcher(store), lexicon())
