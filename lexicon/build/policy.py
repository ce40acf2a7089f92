"""Which readings of a form the game accepts. A key is kept if any of its readings is."""

from enum import StrEnum

from domain.words import MIN_LETTERS, Verdict, flaw, fold
from lexicon.build.hunspell import Analysis
from lexicon.sources import read_list

MAX_LETTERS = 25
"""The cells of the largest grid."""


class Reason(StrEnum):
    """Why something is left out."""

    NOT_LETTERS = "with a hyphen, an apostrophe or another non-letter"
    TOO_SHORT = f"under {MIN_LETTERS} letters"
    TOO_LONG = f"over {MAX_LETTERS} letters"
    REPEATED = "repeated"
    NAME = "proper nouns"
    ABBREVIATION = "acronyms, symbols, abbreviations or Roman numerals"
    PIECE = "pieces of words or of foreign phrases"


NAMES = frozenset({"po:npr", "po:prn", "po:patr", "po:loc.patr"})
# Not lx:abr, which marks shortened forms that became words: vélo, métro, pneu.
ABBREVIATIONS = frozenset({"lx:sig", "lx:symb", "lx:abty", "po:nbro"})
# po:1isg is the "chanté" of "chanté-je". Its twin po:1jsg sits on ordinary participles.
PIECES = frozenset({"po:pfx", "po:sfx", "po:err", "po:ponc", "po:sign", "po:div", "po:1isg"})
KEEP_CASE = "||"
FRENCH_IN_PHRASES = read_list("phrase-words.txt")
STRAYS = read_list("strays.txt")


def refuse_key(key: str) -> Reason | None:
    if fault := flaw(key):
        return Reason.NOT_LETTERS if fault is Verdict.NOT_LETTERS else Reason.TOO_SHORT
    return Reason.TOO_LONG if len(key) > MAX_LETTERS else None


def refuse(analysis: Analysis) -> Reason | None:
    form, lemma, tags, flags, _ = analysis
    if tags & ABBREVIATIONS or (KEEP_CASE in flags and "po:nom" in tags):
        return Reason.ABBREVIATION
    # Many places have a capital and no name tag.
    if tags & NAMES or form != form.lower():
        return Reason.NAME
    if tags & PIECES or lemma in STRAYS:
        return Reason.PIECE
    if _only_in_phrases(tags) and lemma not in FRENCH_IN_PHRASES:
        return Reason.PIECE
    return refuse_key(fold(form))


def _only_in_phrases(tags: frozenset[str]) -> bool:
    return all(tag.startswith("po:loc.") for tag in tags if tag.startswith("po:"))
