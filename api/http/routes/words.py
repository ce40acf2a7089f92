"""Looking a word up, for programs and as the page /mot/WORD, and one's study list."""

from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import RootModel

from api.errors import ApiError
from api.http.blueprint import Routes
from api.http.callers import Callers
from domain.words import MAX_TYPED
from infra.queries.study_list import StudyList, study_list
from infra.store.streams import EventStore
from lexicon.lists.characters import without_bullet
from lexicon.meanings import WordReport, french_meanings


class WordView(RootModel[WordReport]):
    pass


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.get("/api/v1/words/<path:word>")
    def look_up(word: str) -> WordView:
        """Whether a word counts, why not if we can tell, and what it means"""
        return WordView(_report(word))

    @routes.get("/api/v1/me/revision", token=True)
    def own_study_list() -> StudyList:
        """The common words that one keeps missing"""
        return study_list(store, callers.player_id())


def blueprint() -> Blueprint:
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
        return render(word=_report(word.rstrip("/.,;:!?") or word))

    return pages


def _report(typed: str) -> WordReport:
    if len(typed) > MAX_TYPED:
        raise ApiError("bad_request", f"Ce mot dépasse {MAX_TYPED} caractères.")
    return french_meanings().report(without_bullet(typed))
