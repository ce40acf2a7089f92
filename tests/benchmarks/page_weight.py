"""What a browser downloads to open the arena."""

import os

from playwright.sync_api import sync_playwright

from tests.benchmarks.figure import Figure
from tests.support import programs
from tests.support.site import Site

SIZES = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .map((entry) => [entry.encodedBodySize, entry.decodedBodySize])"""


def measure(folder):
    with Site(folder) as site, sync_playwright() as playwright:
        site.serve()
        browser = playwright.chromium.launch(executable_path=os.fspath(programs.CHROMIUM.find()))
        page = browser.new_page()
        page.goto(f"{site.url}/arene", wait_until="networkidle")
        sent, unpacked = map(sum, zip(*page.evaluate(SIZES), strict=True))
        browser.close()
    yield Figure(
        what="The arena's page and all it loads, compressed",
        value=sent / 1000,
        unit="KB",
        baseline=unpacked / 1000,
        baseline_is="uncompressed",
        under=65,
    )
