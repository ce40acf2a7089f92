"""Phones and desktops, each with storage of its own, watched for anything that goes wrong."""

from tests.e2e.tab import Tab
from tests.support.waiting import TIMEOUT

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


class Devices:
    """On the way out, fails if a page logged an error or called another host."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._faults = []
        self._expected = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
        faults = [f for f in self._faults if not any(text in f for text in self._expected)]
        assert not faults, faults

    def expect_error(self, text):
        """Chromium itself logs each HTTP error and failed connection, even a handled one."""
        self._expected.append(text)

    def phone(self, site, player=None, **options):
        return self._open(site, player, PHONE | options)

    def desktop(self, site, player=None, **options):
        return self._open(site, player, DESKTOP | options)

    def _open(self, site, player, options):
        saved = [{"name": "chasse.token", "value": player.token}] if player else []
        context = self._browser.new_context(
            base_url=site.url,
            locale="fr-FR",
            storage_state={"origins": [{"origin": site.url, "localStorage": saved}]},
            # Dice that roll in take the processor from the server, and hide colours from axe.
            **{"reduced_motion": "reduce"} | options,
        )
        self._contexts.append(context)
        context.set_default_timeout(TIMEOUT * 1000)
        context.on("weberror", lambda thrown: self._faults.append(str(thrown.error)))
        context.on("console", lambda line: line.type == "error" and self._faults.append(line.text))
        context.on(
            "request", lambda sent: sent.url.startswith(site.url) or self._faults.append(sent.url)
        )
        return Tab(context.new_page())
