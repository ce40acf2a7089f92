"""The ops pages, and the form that opens them."""

from apiflask import APIBlueprint
from flask import redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from api.errors import ApiError, in_english
from api.http.callers import Callers
from api.limits import Limits
from api.ops.access import log_in, log_out, require_access
from domain.room.decide import MAX_NAME, MAX_ROUNDS
from infra.commands.notice import MAX_LENGTH, MAX_MINUTES
from infra.settings import Settings


def blueprint(callers: Callers, limits: Limits, settings: Settings) -> APIBlueprint:
    pages = APIBlueprint("ops_pages", __name__, url_prefix="/ops", enable_openapi=False)
    pages.context_processor(lambda: {"csrf_token": generate_csrf})

    @pages.before_request
    def guard() -> ResponseReturnValue | None:
        try:
            # Logging out needs no CSRF token, since that of a tab may be older than its session.
            if request.endpoint not in ("ops_pages.login", "ops_pages.logout"):
                require_access(callers, limits)
        except ApiError:
            if request.method == "GET":
                session["wanted"] = request.full_path.removesuffix("?")
            return redirect(url_for(".login"))
        return None

    @pages.route("/login", methods=["GET", "POST"])
    def login() -> ResponseReturnValue:
        if request.method != "POST":
            return render_template("ops/login.html")
        wanted = session.get("wanted", url_for(".overview"))
        try:
            log_in(callers, limits, request.form.get("token", ""))
        except ApiError as error:
            return render_template("ops/login.html", error=in_english(error).message), error.status
        return redirect(wanted, 303)

    @pages.post("/logout")
    def logout() -> ResponseReturnValue:
        log_out(callers)
        return redirect(url_for(".login"))

    @pages.get("", strict_slashes=False)
    def overview() -> str:
        return render_template("ops/overview.html")

    @pages.get("/rounds", strict_slashes=False)
    def rounds() -> str:
        return render_template("ops/rounds.html")

    @pages.get("/rounds/<round_id>")
    def one_round(round_id: str) -> str:
        return render_template("ops/round.html", round_id=round_id)

    @pages.get("/wanted-words", strict_slashes=False)
    def wanted_words() -> str:
        return render_template("ops/wanted-words.html")

    @pages.get("/notice", strict_slashes=False)
    def notice() -> str:
        return render_template("ops/notice.html", longest=MAX_LENGTH, most_minutes=MAX_MINUTES)

    @pages.get("/tournaments", strict_slashes=False)
    def tournaments() -> str:
        times = [each.isoformat().removesuffix(":00") for each in settings.tournament_times]
        limits = {"longest": MAX_NAME, "most_rounds": MAX_ROUNDS}
        return render_template("ops/tournaments.html", times=times, **limits)

    @pages.get("/audit", strict_slashes=False)
    def audit() -> str:
        return render_template("ops/audit.html")

    return pages
