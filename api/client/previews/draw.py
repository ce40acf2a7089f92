"""Draws the pictures of link previews into `public/previews/`, with the game's own stylesheet.

It needs Chromium and the Inter font (`fonts-inter` on Debian). From the repository's root:
`.venv/bin/python -m api.client.previews.draw`.
"""

import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import Template
from playwright.sync_api import sync_playwright

HERE = Path(__file__).parent
CLIENT = HERE.parent


@dataclass(frozen=True)
class Picture:
    headline: str
    caption: str
    faces: str
    """Four rows of dice. An invitation has question marks, so nobody takes it for the real grid."""
    path: tuple[int, ...]
    tone: str = ""


PICTURES = {
    "site": Picture(
        "Seize lettres, un\xa0chrono.",
        "Relie les lettres, débusque les mots.",
        "CHER LAST OMSE NTUP",
        (0, 1, 5, 6, 10, 11),
    ),
    "challenge": Picture(
        "Une grille t’attend.",
        "Un seul essai. À\xa0toi de jouer\xa0!",
        "???? JO?? ??UE ????",
        (4, 5, 10, 11),
    ),
    "room": Picture(
        "Rejoins le\xa0salon.",
        "Une même grille, chacun sur son écran.",
        "S??? ?AL? ??O? ???N",
        (0, 5, 6, 10, 15),
        "duplicate",
    ),
    "daily": Picture(
        "Le défi du\xa0jour.",
        "Une grille, un seul essai, la\xa0même pour tout le monde.",
        "???? ?OU? J??R ????",
        (8, 5, 6, 11),
    ),
    "result": Picture(
        "Les jeux sont\xa0faits.",
        "Qui a trouvé quoi\xa0? Découvre\xa0les\xa0résultats.",
        "???E ??R? ?CO? S???",
        (12, 9, 10, 6, 3),
        "accepted",
    ),
}


def main() -> None:
    source = (HERE / "picture.html.jinja").read_text(encoding="utf-8")
    template = Template(source, autoescape=True)
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1200, "height": 630}, reduced_motion="reduce")
        for name, picture in PICTURES.items():
            file = Path(folder, f"{name}.html")
            file.write_text(template.render(picture=picture, client=CLIENT.as_uri()), "utf-8")
            page.goto(file.as_uri())
            page.screenshot(path=CLIENT / f"public/previews/{name}.png")


if __name__ == "__main__":
    main()
