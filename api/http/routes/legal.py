"""What a French public site owes its visitors: who runs it, what it keeps, whose words it uses."""

import json

from flask import Blueprint, current_app, render_template

from infra.settings import Settings


def blueprint(settings: Settings) -> Blueprint:
    pages = Blueprint("legal", __name__)

    @pages.get("/mentions-legales")
    def notice() -> str:
        return render_template(
            "legal/notice.html",
            publisher=settings.publisher,
            director=settings.publication_director,
            contact=settings.contact,
            provider=settings.hosting_provider,
        )

    @pages.get("/confidentialite")
    def privacy() -> str:
        return render_template(
            "legal/privacy.html",
            publisher=settings.publisher,
            contact=settings.contact,
            retention_days=settings.retention_days,
        )

    @pages.get("/credits")
    def credits() -> str:
        with current_app.open_resource(f"{current_app.static_folder}/libraries.json") as bundled:
            return render_template("legal/credits.html", libraries=json.load(bundled))

    return pages
