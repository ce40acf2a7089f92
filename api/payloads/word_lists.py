"""Lists of words: reading the one that a client sends, and telling what became of it."""

from collections.abc import Collection, Iterable
from typing import Self

from pydantic import BaseModel

from api.errors import ApiError, granted
from domain.word_list import MAX_WORDS, LeftOut, Reason, WordList
from infra.runtime.turns import make_way
from lexicon.dictionary import french
from lexicon.word_list import read_word_list

_REASONS = {
    Reason.HEADING: "pris pour un titre",
    Reason.NOTE: "pris pour une explication",
    Reason.SMALL_WORD: "accompagne le mot suivant",
    Reason.NOT_LETTERS: "le jeu ne prend ni espace, ni trait d’union, ni apostrophe, ni chiffre",
    Reason.TOO_SHORT: "moins de trois lettres",
    Reason.NOT_A_WORD: "absent du dictionnaire du jeu",
    Reason.CRUDE: "peut être grossier",
    Reason.SAME_LETTERS: "mêmes lettres qu’un autre mot de la liste",
    Reason.TOO_MANY: f"au-delà de {MAX_WORDS} mots",
    Reason.NO_ROOM: "pas de place dans cette grille",
}


class ListedWord(BaseModel):
    key: str
    display: str


class LeftOutView(BaseModel):
    text: str
    reason: Reason
    message: str
    """The reason, in French."""


class ListOutcome(BaseModel):
    left_out: list[LeftOutView]


class ListReading(ListOutcome):
    words: list[ListedWord]

    @classmethod
    def of(cls, text: str) -> Self:
        words = granted(read_word_list([text], french(), make_way))
        taken = [ListedWord(key=key, display=display) for key, display in words.items()]
        return cls(words=taken, left_out=left_out(words))


def read_words(texts: Iterable[str] | None) -> WordList:
    """A list to build grids around. If there is one, it must hold a word."""
    if texts is None:
        return WordList()
    if words := granted(read_word_list(texts, french(), make_way)):
        return words
    faults = (f"« {each.text} » : {each.message}." for each in left_out(words)[:MAX_WORDS])
    raise ApiError("bad_words", " ".join([*faults, "Écris au moins un mot à cacher."]))


def left_out(words: WordList, hidden: Collection[str] | None = None) -> list[LeftOutView]:
    """What the reader set aside, then the words that are not among the `hidden` keys."""
    no_room = () if hidden is None else words.left_over(hidden)
    return [
        LeftOutView(text=each.text, reason=each.reason, message=_REASONS[each.reason])
        for each in (*words.left_out, *(LeftOut(text, Reason.NO_ROOM) for text in no_room))
    ]
