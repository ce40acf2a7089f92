"""Lets a page of any other site read what is public, as a stranger would.

The origin allowed is always `*`, whoever asks. So a cached answer suits every site, and a browser
withholds the answer to a request that carried cookies. No preflight allows a token.
"""

from flask import Response, request

from api.http.blueprint import Routes

ANY_ORIGIN = ("Access-Control-Allow-Origin", "*")


def open_public_reads(routes: Routes) -> None:
    """Call it once the routes are declared."""
    endpoints = {"openapi.spec", *(f"{routes.name}.{name}" for name in routes.public_reads)}

    @routes.after_app_request
    def allow_any_origin(response: Response) -> Response:
        if request.endpoint in endpoints:
            response.headers.add(*ANY_ORIGIN)
            if request.method == "OPTIONS":
                # Many scripts send this header even with a read.
                response.headers["Access-Control-Allow-Headers"] = "Content-Type"
        return response
