"""Which lines of a list hold its words, and which are titles, headers or notes."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from domain.word_list import Reason
from lexicon.lists.characters import plain
from lexicon.lists.clauses import Part, clauses, read_clause
from lexicon.lists.headings import titles
from lexicon.lists.spans import Span
from lexicon.lists.tables import word_columns
from lexicon.lists.tokens import tokenise


def parts(text: str, pause: Callable[[], None]) -> list[Part]:
    """In the text's order. Sentences are notes, unless the text has nothing else."""
    lines: dict[int, list[Span]] = {}
    for place, line in enumerate(plain(text).split("\n")):
        pause()
        if (spans := list(map(Span, tokenise(line.strip(" ")))))[0].words:
            lines[place] = spans
    found = [(span, why) for span, why in _read(lines, pause) if span.words] if lines else []
    has_words = not all(why for _, why in found)
    return found if has_words else [(span, None if span.is_prose else why) for span, why in found]


def _read(by_place: dict[int, list[Span]], pause: Callable[[], None]) -> Iterator[Part]:
    lines, steps = [line for line, *_ in by_place.values()], [b - a for a, b in pairwise(by_place)]
    usual, padded, above, table = min(steps, default=0), [Span(), *lines, Span()], Span(), None
    title_places = set(titles(lines, gaps=[False, *(step > usual for step in steps)]))
    for at, (line, *asides) in enumerate(by_place.values()):
        before, after = padded[at], padded[at + 2]
        table = (header := word_columns(line, after)) or table
        if header or at in title_places:
            yield line, Reason.HEADING
        elif table and (cells := line.split(table[0]))[1:]:
            yield from ((c, None if n in table[1] else Reason.NOTE) for n, c in enumerate(cells))
        else:
            for clause in clauses(line):
                pause()
                yield from (read := read_clause(clause, before, after, above))
                above = next((span for span, why in read if span.words and not why), above)
                if above is read[0][0] and above.is_capitalised and read[1:]:
                    above = Span()  # Under "Hibou : un oiseau", another such line is no exception.
        yield from ((aside, Reason.NOTE) for aside in asides if aside.entries)
