"""Draws the site's other icons from `public/favicon.svg`. Its argument is Chromium's path."""

import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).with_name("public")
TRAY = "#1f2a52"

ICONS = {
    "192": (192, 100, "none"),
    "512": (512, 100, "none"),
    # A launcher may crop this one to a circle of 80% of its side.
    "maskable": (512, 64, TRAY),
    # iOS rounds the corners, and would fill any transparency with black.
    "apple-touch": (180, 76, TRAY),
}
"""By name: the side in pixels, the die's share of it in percent, and the background."""


def main(chromium: str) -> None:
    die = (PUBLIC / "favicon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for name, (side, share, background) in ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            style = f"""html {{ background: {background} }}
                svg {{ position: fixed; inset: 0; margin: auto; width: {share}% }}"""
            page.set_content(f"<style>{style}</style>{die}")
            page.screenshot(path=PUBLIC / "icons" / f"{name}.png", omit_background=True)
    Image.open(PUBLIC / "icons/192.png").save(
        PUBLIC / "favicon.ico", sizes=[(16, 16), (32, 32), (48, 48)]
    )


if __name__ == "__main__":
    main(sys.argv[1])
