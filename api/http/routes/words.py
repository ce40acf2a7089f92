"""Looking a word up, for programs and as the page /mot/WORD."""

from functools import cache, partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import RootModel

from api.errors import ApiError
from api.http.blueprint import Routes
from domain.words import MAX_TYPED
from lexicon.dictionary import Lexicon
from lexicon.meanings import Meanings, WordReport

_meanings = cache(Meanings.open)
"""Opened when the first word is looked up."""


class WordView(RootModel[WordReport]):
    pass


def register(routes: Routes, lexicon: Lexicon) -> None:
    @routes.get("/api/v1/words/<path:word>")
    def look_up(word: str) -> WordView:
        """Whether a word counts, why not if we can tell, and what it means"""
        return WordView(_report(lexicon, word))


def blueprint(lexicon: Lexicon) -> Blueprint:
    pages = Blueprint("words", __name__)
    render = partial(render_template, "word.html", most_letters=MAX_TYPED)

    @pages.get("/mot", strict_slashes=False)
    def search() -> ResponseReturnValue:
        # A browser would take "." and ".." for folders.
        if word := request.args.get("mot", "").strip(" ./")[:MAX_TYPED]:
            return redirect(url_for(".page", word=word))
        return render(word=None)

    @pages.get("/mot/<path:word>")
    def page(word: str) -> str:
        return render(word=_report(lexicon, word.rstrip("/.,;:!?") or word))

    return pages


def _report(lexicon: Lexicon, typed: str) -> WordReport:
    if len(typed) > MAX_TYPED:
        raise ApiError("bad_request", f"Ce mot dépasse {MAX_TYPED} caractères.")
    return _meanings(lexicon).report(typed)
