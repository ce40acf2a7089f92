"""Within a line: which parts are labels, words to learn, or what is said of those."""

from collections.abc import Iterator
from itertools import pairwise

from domain.word_list import Reason
from lexicon.lists.headings import HEADS, TITLES, has_subject, opening
from lexicon.lists.spans import Span

Part = tuple[Span, Reason | None]


def clauses(line: Span) -> Iterator[Span]:
    """One for each colon: "Noms : chat Verbes : courir". A label begins at a stop or a capital."""
    start = label = 0
    for at, (token, following) in enumerate(pairwise(line), 1):
        is_capital = following.text.istitle() and not token.can_be("article", "préposition")
        if token.key == ":" or (label and (token.key in ",;.•\t" or is_capital)):
            label = at
        if following.key == ":" and label:
            yield Span(line[start:label])
            start = label
    yield Span(line[start:]) if start else line


def read_clause(clause: Span, before: Span, after: Span, above: Span) -> list[Part]:
    """`before` and `after` are the lines around it, and `above` the latest words to learn."""
    if end := next((at + 1 for at, token in enumerate(clause) if token.key == ":"), 0):
        label, rest = Span(clause[:end]), Span(clause[end:])
        if not (opening(label, before, after) or _is_label(label, rest, above)):
            return [(label, None), (rest, Reason.NOTE)]
    elif not (end := opening(clause, before, after)):
        return _read_cells(clause)
    end += opening(Span(clause[end:]), before, after)
    heading, rest = Span(clause[:end]), Span(clause[end:])
    names_a_task = len(rest) == len(rest.words) == 2 and rest[0].key in TITLES  # "dictée bilan"
    if names_a_task or has_subject(heading, rest, before, after):
        return [(clause, Reason.HEADING)]
    is_note = rest.is_prose or rest.is_sentence
    return [(heading, Reason.HEADING), (rest, Reason.NOTE if is_note else None)]


def _is_label(label: Span, rest: Span, above: Span) -> bool:
    """Before a colon, "Automne" or "Phrase" is a label, and "hibou" a word with its meaning."""
    if not (label.entries and rest.words):
        return True
    name, is_bare = label.words[-1], len(label.words) == 1 and not label.is_capitalised
    if label.is_capitalised and (label.is_phrase or label.words[0].can_be("préposition")):
        return True
    if name.key in HEADS or name.can_be("pluriel"):
        return not rest.is_phrase or (name.key in HEADS and not is_bare)
    if rest.entries > 1:  # Two may be a meaning, or synonyms: "content : heureux, joyeux".
        describes = all(item.content[1:] or item[-1].can_be("adjectif") for item in rest.items[:2])
        return rest.entries > 2 or not (is_bare or (rest.items[1:] and describes))
    is_unlike = above.entries > 1 or not above.is_capitalised
    stands_out = rest.is_sentence or (is_unlike and (rest.is_prose or not rest.is_phrase))
    return bool(above) and label.is_capitalised and stands_out


def _read_cells(span: Span) -> list[Part]:
    """After a word, a dash or a tab may bring another word, or what is said of the first."""
    first, *others = [cell for cell in span.split("-\t") if cell.words] or [span]
    is_pair = len(others) == 1 or (others and "\t" in str(span))
    if is_pair and first.entries == 1 and not first.is_phrase:
        return [(first, None), *((c, Reason.NOTE if _explains(c, first) else None) for c in others)]
    is_instruction = span.is_prose and any(word.key in HEADS for word in span.words)
    return [(span, Reason.NOTE if span.is_sentence or is_instruction else None)]


def _explains(cell: Span, entry: Span) -> bool:
    """After "un chat", "nom" and "un félin domestique" do, and "un petit chien" does not."""
    natures = zip(cell.words, ("article", "adjectif", "nom"), strict=False)
    is_entry = len(cell.words) == 3 and all(word.can_be(nature) for word, nature in natures)
    is_grammar = all(entry.words[-1].can_be(word.text.lower()) for word in cell.words)
    return is_grammar or (cell.is_phrase and not (is_entry and entry.words[0].can_be("article")))
