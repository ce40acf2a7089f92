"""The HTML pages. They are the same for everyone: their scripts fetch all that is live."""

from functools import partial

from flask import Blueprint, render_template

PAGES = {
    "/": "home",
    "/arene": "arena",
    "/defi": "daily_challenge",
    "/defi/<day>": "daily_ranking",
    "/parcours": "journey",
    "/parcours/<int:level>": "level",
    "/entrainement": "training",
    "/profil": "profile",
    "/classement": "rankings",
    "/classement/<any(jour, semaine, toujours):period>": "rankings",
    "/salon": "join_or_create_room",
    "/salon/<code>": "room",
    "/salon/<code>/ecran": "big_screen",
    "/manche/<round_id>": "round",
    "/manche/<round_id>/revoir": "replay",
    "/fantomes": "ghosts",
    "/regles": "rules",
    "/astuces": "tips",
}
"""Each address, with its template. The template is given the address's variable parts."""


def blueprint() -> Blueprint:
    pages = Blueprint("pages", __name__)
    views = {name: partial(render_template, f"{name}.html") for name in PAGES.values()}
    for address, name in PAGES.items():
        pages.add_url_rule(address, name, views[name])
    return pages
