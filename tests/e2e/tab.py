"""One browser tab, in the player's terms."""

from functools import cached_property

from playwright.sync_api import expect

from tests.support.waiting import eventually


class Tab:
    def __init__(self, page):
        self.page = page
        self.field = page.get_by_label("Ton mot", exact=True)
        self.dice = page.get_by_role("cell")
        self.timer = page.get_by_role("timer", name="Temps restant")
        self.score = page.locator(".gauge.score b")
        self.verdict = page.locator(".verdict[role=status]")
        self.finds = page.locator(".finds .chip > :first-child")
        self.word_lists = page.locator(".word-lists > :is(.found, .common, .rare)")
        self.rows = page.locator(".leaderboard .standing")
        self.own_row = page.locator(".standing.own")
        self.offline = page.get_by_role("alert").get_by_text("Connexion perdue")

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def another(self):
        return Tab(self.page.context.new_page())

    def visit(self, path):
        self.page.goto(path)
        return self

    def fake_timers(self):
        """Before a visit. `page.clock` then moves this device's timers and date alone."""
        self.page.clock.install(time=self.page.evaluate("Date.now()") / 1000)

    def run_until(self, locator):
        """Run the fake timers until it shows."""
        self.until(lambda: self.page.clock.run_for(1_000) or locator.is_visible())

    def come_back(self):
        """As from another tab or app."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def play(self):
        self.visit("/arene")
        expect(self.field).to_be_enabled()
        return self

    def heading(self, text):
        return self.page.get_by_role("heading", name=text)

    def press(self, name):
        self.page.get_by_role("button", name=name).last.click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def finish(self):
        """End a solo round, and wait for its results."""
        self.press("Terminer")
        self.page.get_by_role("dialog").get_by_role("button", name="Terminer").click()
        expect(self.page.locator(".results")).to_be_visible()

    def token(self):
        return self.page.evaluate("localStorage.getItem('chasse.token')")

    def lit(self):
        """The path on the board, in order."""
        steps = self.dice.evaluate_all("dice => dice.map(die => die.dataset.step)")
        return tuple(cell for _, cell in sorted((int(s), c) for c, s in enumerate(steps) if s))

    def enter(self, word):
        self.field.fill(word)
        self.page.keyboard.press("Enter")

    def centres(self, path):
        boxes = self.dice.evaluate_all("dice => dice.map(die => die.getBoundingClientRect())")
        middles = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
        return [middles[cell] for cell in path]

    def touch(self, kind, *fingers):
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in enumerate(fingers)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def slide(self, path):
        """Put a finger down and move it, with one event for each cell named and none between."""
        first, *others = self.centres(path)
        self.touch("touchStart", first)
        for point in others:
            self.touch("touchMove", point)

    def lift(self):
        self.touch("touchEnd")

    def swipe(self, path):
        self.slide(path)
        self.lift()

    def until(self, condition):
        """Like `eventually`, while Playwright goes on handling events."""
        return eventually(lambda: self.page.wait_for_timeout(1) or condition())
