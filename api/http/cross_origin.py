"""Lets a page of any other site read what is public, as a stranger would.

The origin allowed is always `*`, whoever asks. So a cached answer suits every site, and a browser
withholds the answer to a request that carried cookies. No preflight allows a token.

Only a site with an HTTPS public URL does so. Any other may be on a private network, such as a
school's, where a page that a pupil visits must not read what its author could not reach.
"""

from flask import Response, request

from api.http.blueprint import Routes
from infra.settings import Settings


def open_public_reads(routes: Routes, settings: Settings) -> None:
    """Call it once the routes are declared."""
    if not (settings.public_url or "").startswith("https:"):
        return
    endpoints = {"reference.openapi", *(f"{routes.name}.{name}" for name in routes.public_reads)}

    @routes.after_app_request
    def allow_any_origin(response: Response) -> Response:
        if request.endpoint in endpoints:
            response.access_control_allow_origin = "*"
            if request.method == "OPTIONS":
                # Many scripts send this header even with a read.
                response.headers["Access-Control-Allow-Headers"] = "Content-Type"
        return response
