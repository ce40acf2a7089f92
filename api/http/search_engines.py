"""What search engines may index. Every address is private unless it is listed here."""

from flask import Blueprint, Response, render_template, request

PUBLIC_PAGES = (
    "/",
    "/arene",
    "/arene/direct",
    "/defi",
    "/parcours",
    "/entrainement",
    "/fantomes",
    "/salon",
    "/classement",
    "/manches",
    "/tournois",
    "/regles",
    "/astuces",
    "/mot",
    "/classe",
    "/fiche",
    "/mentions-legales",
    "/confidentialite",
    "/credits",
    "/docs",
)
"""The sitemap. Each of these pages has a `description` block of its own."""

_INDEXED = frozenset(PUBLIC_PAGES)


def blueprint() -> Blueprint:
    pages = Blueprint("search_engines", __name__)
    pages.add_app_template_global(is_public_page)

    @pages.get("/robots.txt")
    def robots() -> Response:
        return Response(render_template("robots.txt"), mimetype="text/plain")

    @pages.get("/sitemap.xml")
    def sitemap() -> Response:
        listing = render_template("sitemap.xml", paths=PUBLIC_PAGES)
        return Response(listing, mimetype="application/xml")

    @pages.after_app_request
    def keep_out_of_indexes(response: Response) -> Response:
        # A search result shows the site's icon and picture only if they may be indexed too.
        if not (
            is_public_page(path := request.path) or path.startswith(("/static/", "/favicon.ico"))
        ):
            response.headers.add("X-Robots-Tag", "noindex")
        return response

    return pages


def is_public_page(path: str) -> bool:
    return path in _INDEXED
