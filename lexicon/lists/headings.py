"""Headings: those that open with a school's words, and those that stand out by their looks."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from domain.words import fold
from lexicon.lists.spans import Span
from lexicon.lists.tokens import Token

DAYS = {*fold("lundi mardi mercredi jeudi vendredi samedi dimanche").split()}
GROUPS = {*fold("mots noms verbes adjectifs adverbes").split()}
TITLES = {*fold("liste dictée semaine thème leçon son lexique vocabulaire orthographe").split()}
HEADS = DAYS | GROUPS | TITLES | {group.removesuffix("S") for group in GROUPS}


def opening(span: Span, before: Span, after: Span) -> int:
    """How many tokens a heading such as "Liste n° 7" takes, on a line between these two."""
    start = next((at for at, token in enumerate(span) if not _leads_in(token)), len(span))
    if start == len(span):
        return 0
    head, rest, counts = span[start], Span(span[start + 1 :]), span[0].key.isdigit()
    is_numbered = span.is_capitalised and bool(rest) and rest[0].key[-1].isdigit()
    if head.key not in HEADS and not is_numbered:
        return 0
    is_named = head.key in GROUPS or (span.is_capitalised and head.key not in DAYS)
    end, awaits = start + 1, False
    for at, token in enumerate(rest, end):
        qualifies = token.key in HEADS or (at == start + 1 and token.can_be("adjectif", "pluriel"))
        qualifies = qualifies or any(each.kind == "tag" for each in span[at + 1 : at + 2])
        if token.can_be("article", "préposition"):
            awaits = awaits or token.can_be("préposition")
        elif token.kind == "tag" and not counts:
            end, awaits = at + 1, awaits or head.key in DAYS  # A date awaits its month.
        elif token.kind == "word" and (awaits or (is_named and at == end and qualifies)):
            end, awaits = at + 1, False
        else:
            break
    if end > start + 1 or span.words[0].text in ("Pour", "pour"):
        return end
    # Alone, "Verbes", "Lundi" or "Dictée" may be a word to learn.
    if (
        not span.is_capitalised
        or head.key not in HEADS
        or (rest.words and rest[0].key not in "-\t")
    ):
        return 0
    if head.key in DAYS:
        around = rest.words[:1] or before.words[:1] + after.words[:1]
        return end * DAYS.isdisjoint(word.key for word in around)
    stands_out = bool(after) and (not before or not after.is_capitalised or after.is_prose)
    return end * (
        head.key in GROUPS or (stands_out and head == span.words[0] and not rest.items[1:])
    )


def _leads_in(token: Token) -> bool:
    return token.kind != "word" or token.can_be("article", "préposition")


def has_subject(heading: Span, rest: Span, before: Span, after: Span) -> bool:
    """Whether what follows a heading names the words under it, as in "Liste 12 : À la ferme"."""
    keys, has_tag = {word.key for word in heading.words}, any(t.kind == "tag" for t in heading)
    is_title = keys & TITLES or (has_tag and HEADS.isdisjoint(keys))
    is_alone = after and keys.isdisjoint(word.key for word in before.words[:1] + after.words[:1])
    is_name = rest.is_capitalised or any(map(_leads_in, rest.words[:1]))
    return bool(is_title and is_alone and is_name) and rest.entries <= 1 + (len(rest.items) == 1)


def titles(lines: Sequence[Span], gaps: Sequence[bool]) -> Iterator[int]:
    """The lines that open a block, and look unlike the rest of it. A gap is above its line."""
    capitals = [line.is_capitalised for line in lines]
    starts = [at for at, gap in enumerate(gaps) if not at or gap or capitals[at] > capitals[at - 1]]
    for at, end in pairwise([*starts, len(lines)]):
        others = lines[at + 1 : end] or lines[end : end + 1] or lines[at - 1 : at]
        own = _looks(lines[at]).difference(*map(_looks, others))
        if lines[at].split(":")[1:]:
            is_title = "colon" in own and lines[at].is_prose
        elif lines[at].entries > 1:
            is_title = "title case" in own
        else:  # A capital alone may be a keyboard's doing, or a name's.
            is_title = bool(own if gaps[at] else own - {"capital"}) or (end == 1 and any(gaps[:2]))
        if is_title and capitals[at] and others:
            yield at


def _looks(line: Span) -> set[str]:
    first, text = line.words[0], str(line)
    looks = {
        "capital": line.is_capitalised,
        "capitals": text.isupper(),
        "title case": "," not in text
        and {i[0].text[0].isupper() for i in line.items[1:]} == {True},
        "colon": ":" in text,
        "one entry": line.entries == 1,
        "phrase": line.is_phrase,
        "small word": _leads_in(first),
        "theme": first.key == "LES" or (first.can_be("préposition") and len(line.words) > 1),
        "no bullet": line[0] == first,
        "markdown": line[0].key == "#",
        "greeting": line[-1].key == ",",
    }
    return {name for name, has in looks.items() if has}
