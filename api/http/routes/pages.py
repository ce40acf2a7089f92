"""The HTML pages. They are the same for everyone: their scripts fetch all that is live."""

import json
from functools import partial

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from domain.hares import HARES
from domain.modes.room import LONG_ROUND

PAGES = {
    "/": "home",
    "/arene": "arena",
    "/arene/direct": "watch",
    "/arene/ecran": "watch_screen",
    "/manches": "past_rounds",
    "/tournois": "tournaments",
    "/tournoi/<tournament_id>": "tournament",
    "/grille/<code>": "challenge",
    "/joueur/<player_id>": "player",
    "/defi": "daily_challenge",
    "/defi/<day>": "daily_ranking",
    "/parcours": "journey",
    "/parcours/<int:level>": "level",
    "/entrainement": "training",
    "/profil": "profile",
    "/classement": "rankings",
    "/classement/<any(jour, semaine, toujours, cote, suivis):period>": "rankings",
    "/salon": "join_or_create_room",
    "/salon/<code>": "room",
    "/salon/<code>/ecran": "big_screen",
    "/salon/<code>/resultats": "match",
    "/salon/<code>/saison": "season",
    "/club/<club_id>": "season",
    "/classe": "teachers",
    "/devoir/<code>": "homework",
    "/fiche": "worksheet",
    "/manche/<round_id>": "round",
    "/manche/<round_id>/revoir": "replay",
    "/fantomes": "ghosts",
    "/regles": "rules",
    "/astuces": "tips",
}
"""Each address, with its template. The template is given the address's variable parts."""

_HARES = json.dumps([{"name": hare.name, "rating": hare.rating} for hare in HARES])
"""For the pages that place a rating among the hares."""


def blueprint() -> Blueprint:
    pages = Blueprint("pages", __name__)
    views = {
        name: partial(render_template, f"{name}.html", hares=_HARES) for name in PAGES.values()
    }
    for address, name in PAGES.items():
        pages.add_url_rule(address, name, views[name])
    # Browsers and crawlers ask for it by this name, whatever icon a page declares.
    pages.add_url_rule("/favicon.ico", "icon", lambda: current_app.send_static_file("favicon.ico"))
    pages.before_app_request(_forgive_stray_punctuation)
    return pages


def round_lengths(usual_duration: int) -> dict[str, str]:
    """How long this site's rounds last, in French, for every page that says so."""
    return {
        "round_length": _in_french(usual_duration / 1000),
        "long_round_length": _in_french(LONG_ROUND * usual_duration / 1000),
    }


def _in_french(seconds: float) -> str:
    is_minutes = seconds > 60 and seconds % 60 == 0
    amount, unit = (seconds / 60, "minute") if is_minutes else (seconds, "seconde")
    return f"{amount:g}\N{NO-BREAK SPACE}{unit}{'s' if amount >= 2 else ''}".replace(".", ",")


def _forgive_stray_punctuation() -> ResponseReturnValue | None:
    """A link that is typed, or copied out of a sentence, often ends on a slash or a full stop."""
    path = request.path.rstrip("/.,;:!)]»\"' \N{NO-BREAK SPACE}")
    if request.method != "GET" or path in ("", request.path):
        return None
    try:
        endpoint, values = current_app.url_map.bind("").match(path)
    except HTTPException:
        return None
    if not endpoint.startswith(("pages.", "legal.")):
        return None
    query = request.query_string.decode("latin-1")
    return redirect(url_for(endpoint, **values) + (f"?{query}" if query else ""))
