"""Reads the words for a grid as people paste them, from a message, a sheet or a notebook."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from domain.refusals import Refusal
from domain.word_list import MAX_LIST_LENGTH, MAX_WORDS, LeftOut, Reason, WordList
from domain.words import MAX_TYPED, MIN_LETTERS, flaw, fold, given_spelling
from lexicon.dictionary import Lexicon
from lexicon.grammar import french_grammar
from lexicon.lists.layout import parts
from lexicon.lists.spans import Span


def read_word_list(
    texts: Iterable[str], lexicon: Lexicon, pause: Callable[[], None] = lambda: None
) -> WordList | Refusal:
    """Each word once, and all that is set aside. A text may hold one word, or the whole list."""
    text = "\n".join(islice(texts, MAX_LIST_LENGTH + 2))
    if len(text) > MAX_LIST_LENGTH:
        return Refusal.LIST_TOO_LONG
    taken: dict[str, str] = {}

    def take(word: str) -> Reason | None:
        key = fold(word)
        if verdict := flaw(key):
            return Reason(verdict)
        if (entry := lexicon.entry(key)) is None:
            return Reason.NOT_A_WORD
        if entry.crude:
            return Reason.CRUDE
        spelling = given_spelling(word, entry.spellings)
        if key in taken:
            return None if spelling in (None, taken[key]) else Reason.SAME_LETTERS
        if len(taken) == MAX_WORDS:
            return Reason.TOO_MANY
        taken[key] = spelling or _likeliest(entry.spellings)
        return None

    left_out = []
    for span, set_aside in parts(text, pause):
        for piece, reason in [(str(span), set_aside)] if set_aside else _pieces(span):
            pause()
            shown = " ".join(piece.split()).strip(" ,;:.•|#-")[:MAX_TYPED]
            if reason := reason or take(shown):
                left_out.append(LeftOut(shown, reason))
    return WordList(taken.values(), dict.fromkeys(left_out))


def _pieces(span: Span) -> Iterator[tuple[str, Reason | None]]:
    """Nobody needs telling that an article is left out."""
    for item in span.items:
        if item.is_compound:
            yield str(Span(item)), None
            continue
        for at, word in enumerate(item):
            if not item.is_small(at):
                yield word.text, None
            elif len(word.key.rstrip("'")) >= MIN_LETTERS and not word.can_be("article"):
                yield word.text, Reason.SMALL_WORD


def _likeliest(spellings: Sequence[str]) -> str:
    """For a word without its accents: a list has more nouns (élève) than verb forms (élevé)."""

    def is_verb_form(spelling: str) -> bool:
        natures = french_grammar().natures(spelling)
        is_conjugated = "conjugué" in natures and "adjectif" not in natures
        return "nom" not in natures and (is_conjugated or "participe" in natures)

    return min(spellings, key=is_verb_form)
