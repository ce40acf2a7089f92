"""The HTML pages. They are the same for everyone: their scripts fetch all that is live."""

from flask import Blueprint, render_template

pages = Blueprint("pages", __name__, template_folder="templates")


@pages.get("/")
def home() -> str:
    return render_template("home.html")


@pages.get("/arene")
def arena() -> str:
    return render_template("arena.html")


@pages.get("/manche/<round_id>")
def results(round_id: str) -> str:
    return render_template("round.html", round_id=round_id)


@pages.get("/regles")
def rules() -> str:
    return render_template("rules.html")
