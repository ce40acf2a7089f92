"""Phones and desktops, each with storage of its own, watched for anything that goes wrong."""

from collections import defaultdict
from contextlib import suppress

from playwright.sync_api import Error

from tests.e2e.tab import Tab
from tests.support import journal
from tests.support.waiting import TIMEOUT

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_SET_TOKEN = """token => {
    localStorage.clear();
    if (token) localStorage.setItem("chasse.token", token);
}"""
# Timers keep their pace, and the date is the site's. A test that fakes timers takes the date over.
_SET_DATE = "if (Date.toString().includes('[native code]')) Date.now = () => {};"
_HAS_REAL_TIMERS = "setTimeout.toString().includes('[native code]')"


class Profile:
    """A browser context on one site. An empty tab keeps its process alive between tests."""

    def __init__(self, browser, url, options):
        self._date = None
        self.context = browser.new_context(
            base_url=url, locale="fr-FR", timezone_id="Europe/Paris", **options
        )
        self.context.set_default_timeout(TIMEOUT * 1000)
        self._empty_tab = self.context.new_page()
        self._empty_tab.goto("/healthz")
        self.faults = []
        self.context.on("weberror", lambda thrown: self.faults.append(str(thrown.error)))
        self.context.on("console", self._on_console)
        self.context.on("response", _note)
        self.context.on("request", lambda r: r.url.startswith(url) or self.faults.append(r.url))

    def _on_console(self, line):
        # A first visit asks whether there is a cookie, and is told that there is none.
        first_visit = line.location["url"].endswith("/api/v1/session") and "401" in line.text
        if line.type == "error" and not first_visit:
            self.faults.append(f"{line.text} ({line.location['url']})")

    def set_date(self, now):
        """In the pages that are open, and in those to come."""
        if now != self._date:
            self._date = now
            self.context.add_init_script(_SET_DATE.format(now))
            for page in self.context.pages:
                with suppress(Error):  # It is being left, for a page that has the script.
                    page.evaluate(f"() => {{ {_SET_DATE.format(now)} }}")

    def hand_to(self, player, last_time):
        """Forget the last user, and open a tab for this one."""
        self.faults.clear()
        self.context.clear_cookies()
        self._empty_tab.evaluate(_SET_TOKEN, player and player.token)
        if last_time:
            self._empty_tab.close()
        return Tab(self.context.new_page())

    def close_tabs(self):
        for page in self.context.pages:
            if page is not self._empty_tab:
                page.close()
        self.context.set_offline(False)

    def has_real_timers(self):
        """Playwright cannot take fake ones back."""
        return self._empty_tab.evaluate(_HAS_REAL_TIMERS)


def _note(response):
    if "/static/" not in response.url or not response.ok:
        journal.note("A page:", response.request.method, response.url, "→", response.status)


class Devices:
    """On the way out, fails if a page logged an error or called another host.

    A device's date follows its site's clock. Profiles are wiped and used again, since a new one
    costs as much as a short test. A test that adds a script or a route to a whole context asks for
    a `disposable` device.
    """

    _spare = defaultdict(list)  # noqa: RUF012

    def __init__(self, browser):
        self._browser = browser
        self._in_use = []
        self._expected = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        faults = []
        for profile, spares, clock in self._in_use:
            if clock:
                clock.followers.remove(profile.set_date)
            profile.close_tabs()
            faults += profile.faults
            if spares is not None and profile.has_real_timers():
                spares.append(profile)
            else:
                profile.context.close()
        faults = [f for f in faults if not any(text in f for text in self._expected)]
        assert not faults, faults

    def expect_error(self, text):
        """Chromium itself logs each HTTP error and failed connection, even a handled one."""
        self._expected.append(text)

    def phone(self, site, player=None, **options):
        return self._open(site, player, **PHONE | options)

    def desktop(self, site, player=None, **options):
        return self._open(site, player, **DESKTOP | options)

    def _open(self, site, player, disposable=False, **options):
        # Dice that roll in take the processor from the server, and hide colours from axe.
        # A service worker would take a page's requests from under `page.route`.
        options = {"reduced_motion": "reduce", "service_workers": "block"} | options
        spares = None if disposable else self._spare[self._browser, site.url, repr(options)]
        profile = spares.pop() if spares else Profile(self._browser, site.url, options)
        if site.clock:  # A benchmark's site runs on the real one.
            profile.set_date(site.clock.now())
            site.clock.followers.append(profile.set_date)
        self._in_use.append((profile, spares, site.clock))
        return profile.hand_to(player, last_time=disposable)
