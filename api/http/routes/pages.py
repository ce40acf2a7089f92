"""The HTML pages. They are the same for everyone: their scripts fetch all that is live."""

from flask import Blueprint, render_template

pages = Blueprint("pages", __name__)


@pages.get("/")
def home() -> str:
    return render_template("home.html")


@pages.get("/arene")
def arena() -> str:
    return render_template("arena.html")


@pages.get("/defi")
def daily() -> str:
    return render_template("daily.html")


@pages.get("/defi/<day>")
def past_day(day: str) -> str:
    return render_template("day.html", day=day)


@pages.get("/parcours")
def journey() -> str:
    return render_template("journey.html")


@pages.get("/parcours/<int:level>")
def journey_level(level: int) -> str:
    return render_template("level.html", level=level)


@pages.get("/entrainement")
def training() -> str:
    return render_template("training.html")


@pages.get("/profil")
def profile() -> str:
    return render_template("profile.html")


@pages.get("/classement")
@pages.get("/classement/<any(jour, semaine, toujours):period>")
def rankings(period: str = "jour") -> str:
    return render_template("rankings.html", period=period)


@pages.get("/salon")
def rooms() -> str:
    return render_template("rooms.html")


@pages.get("/salon/<code>")
def room(code: str) -> str:
    return render_template("room.html", code=code)


@pages.get("/salon/<code>/ecran")
def big_screen(code: str) -> str:
    return render_template("big_screen.html", code=code)


@pages.get("/manche/<round_id>")
def results(round_id: str) -> str:
    return render_template("round.html", round_id=round_id)


@pages.get("/manche/<round_id>/revoir")
def replay(round_id: str) -> str:
    return render_template("replay.html", round_id=round_id)


@pages.get("/fantomes")
def ghost_race() -> str:
    return render_template("ghosts.html")


@pages.get("/regles")
def rules() -> str:
    return render_template("rules.html")


@pages.get("/astuces")
def tips() -> str:
    return render_template("tips.html")
