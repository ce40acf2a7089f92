"""A table whose header says which columns hold the words."""

from lexicon.lists.headings import DAYS, GROUPS
from lexicon.lists.spans import Span


def word_columns(line: Span, after: Span) -> tuple[str, set[int]] | None:
    """If a line is such a header: the sign between its cells, and those columns."""
    sign = next((each for each in "\t;|," if each in str(line) and each in str(after)), "\t")
    # "mot, phrase" is a list of two words, where "mot,phrase" names two columns.
    if not after or (sign in ",;" and f"{sign} " in str(line)):
        return None
    names = [next((w.key for w in cell.words if w.key != "LES"), "") for cell in line.split(sign)]
    columns = {at for at, name in enumerate(names) if name in GROUPS | DAYS | {"MOT"}}
    names_them = not {"MOT", "MOTS"}.isdisjoint(names) and (names[1:] or len(line) == 1)
    is_header = names_them or (len(columns) > 1 and after.words[0].key not in DAYS)
    return (sign, columns) if is_header else None
