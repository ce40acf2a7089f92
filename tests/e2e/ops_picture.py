"""Takes the manual's picture of /ops, after a made-up day: `python -m tests.e2e.ops_picture`."""

import math
import shutil
from io import BytesIO
from random import Random

from PIL import Image
from playwright.sync_api import expect

from infra.store import metrics
from infra.store.metrics import Metric
from tests.e2e.devices import DESKTOP
from tests.e2e.film import FILM, studio
from tests.support.clock import DAY, HOUR, MINUTE

PICTURE, TOKEN = FILM.with_name("operations.png"), "the ops token"
STEP = 15 * MINUTE


def make_up_a_day(connection, now, free):
    """Busy at noon, and busier in the evening."""
    chance = Random(1)
    metrics.peak(connection, Metric.FREE, now - 5 * DAY, free + free // 300)
    for at in range(now - DAY, now, STEP):
        hour = at % DAY / HOUR
        players = 4 + 70 * math.exp(-((hour - 11.5) ** 2)) + 140 * math.exp(-((hour - 20) ** 2) / 3)
        players = round(players * chance.uniform(0.9, 1.1))
        metrics.peak(connection, Metric.PLAYERS, at, players)
        metrics.count(connection, Metric.WORDS, at, 160 * players)
        for _ in range(10 + players * 2 // 3):
            metrics.duration(connection, Metric.DELAY, at, 200 * chance.lognormvariate(0, 0.35))
            metrics.duration(connection, Metric.SOLVE, at, 3.5 * chance.lognormvariate(0, 0.35))


def main():
    with studio(DESKTOP, ops_token=TOKEN) as (site, page):
        site.serve()
        with site.open_store() as store, store.database.write() as connection:
            make_up_a_day(connection, store.clock.now(), shutil.disk_usage(site.folder).free)
        site.run("backup", backup_to=site.folder / "away").check_returncode()
        site.player().join_arena()
        page.goto("/ops")
        page.get_by_label("Ops token").fill(TOKEN)
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Day", exact=True).click()
        expect(page.get_by_text("The last day")).to_be_visible()
        expect(page.get_by_text("1 player online")).to_be_visible()
        page.mouse.move(0, 0)
        shot = Image.open(BytesIO(page.screenshot(full_page=True, animations="disabled")))
    shot.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
