"""The site as a whole: its status, and what a browser needs to open it offline."""

from flask import Response, current_app, render_template
from pydantic import BaseModel

from api.http.blueprint import Routes
from api.site_status import SiteStatus, site_status
from infra.store.corrections import corrections_mark
from infra.store.streams import EventStore


class Corrections(BaseModel):
    mark: str


def register(routes: Routes, store: EventStore) -> None:
    @routes.get("/api/v1/site")
    def status() -> SiteStatus:
        """The build that is served, and the operator's notice"""
        return site_status(store)

    @routes.get("/api/v1/corrections")
    def corrections() -> Corrections:
        """A mark that changes with every revision, rename, removal or erasure"""
        return Corrections(mark=corrections_mark(store.database))

    # At the root, because a service worker only sees the pages under its own folder.
    @routes.get("/service-worker.js", hide=True)
    def service_worker() -> Response:
        with current_app.open_resource("static/service-worker.js") as script:
            return Response(script.read(), mimetype="text/javascript")

    @routes.get("/hors-ligne", hide=True)
    def offline_page() -> str:
        return render_template("offline.html")
