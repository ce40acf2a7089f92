"""Takes a pasted list apart: which pieces are its words, and which are headings or notes.

Each pattern here is anchored or bounded, so the work is linear in the text.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise
from typing import NamedTuple, Self

from domain.word_list import Reason
from domain.words import MIN_LETTERS, fold
from lexicon.plaintext import visible


class Piece(NamedTuple):
    text: str
    set_aside: Reason | None = None


def _keys(words: str) -> frozenset[str]:
    return frozenset(fold(words).split())


_ARTICLES = _keys("le la les l' un une des du de d' au aux se s'")
_SMALL_WORDS = _ARTICLES | _keys(
    "je j' tu il elle on nous vous ils elles c' m' n' qu' t' ce cet cette ces "
    "mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs"
)
_LINKS = _keys("de d' du à au aux en qui que qu' où pour par sur dans avec est")
"""They make a phrase of what would be words in a row."""
_IN_COMPOUNDS = _keys("de d' à au aux en")
_BEFORE_NOUNS = _keys(
    "petit petite petits petites grand grande grands grandes gros grosse grosses beau bel belle "
    "beaux belles joli jolie jolis jolies bon bonne bons bonnes vieux vieil vieille vieilles "
    "jeune jeunes long longue longs longues nouveau nouvel nouvelle nouveaux nouvelles"
)
_DAYS = _keys("lundi mardi mercredi jeudi vendredi samedi dimanche")
_TITLES = _keys("liste dictée semaine thème leçon période série son vocabulaire orthographe")
_CLASSES = _keys("nom verbe adjectif adverbe")
_GROUPS = _keys("mots noms verbes adjectifs adverbes")
_HEADS = _DAYS | _TITLES | _CLASSES | _GROUPS | _keys("mot groupe niveau invariables")
_IN_HEADINGS = _keys(
    "n no numéro apprendre savoir réviser copier outils communs qualificatifs masculins "
    "féminins janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
)
_FILLERS = _HEADS | _IN_HEADINGS | _ARTICLES | _LINKS
_LABELS = _HEADS | _IN_HEADINGS | _keys("révision rappel bonus défi")
_GRAMMAR = _CLASSES | _keys("masculin féminin commun pluriel invariable")
_MARKS = _keys("e s x n m f v nm nf vb adj adv inv pl masc fém")

_SCHOOL_YEAR = re.compile(r"\(C(?:P|[EM][12])\)|\bC(?:P|[EM][12])\b")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_ENDING = re.compile(
    r"(?<=\w)(?:,? -|/-?|[·.])(?:es?|s|x|aux|ère|euse|ive|t?rice|i?enne|[lnstv]e)\b(?![ ']\w)"
)
"""As in "petit/e", "ami·e" or "léger, -ère"."""
_NUMBERING = re.compile(r"\b\d+(?:er|ère|e|ème)?\b|(?<![\w'])(?:[a-zA-Z]|[IVX]{2,4})[.)]")
_ELISION = re.compile(r"(?i)(?<![\w'])((?:[ljs]|(?<= )(?:[cdmnt]|qu))')(?!abord|accord|ailleurs)")
_BETWEEN_ITEMS = re.compile(r"(?i)[,;.·/|\t()\[\]#]|(?<![^\s,;])(?:-{1,3}|et|ou)(?![^\s,;])")
_BEFORE_A_LABEL = re.compile(r"[,;.|\t]| (?=[A-ZÀ-Ý][a-zà-ÿ])")
_TOKEN = re.compile(r"[^\W\d_]+'?|\d+|[,;/\t]")


def pieces(text: str, is_plural: Callable[[str], bool]) -> Iterator[Piece]:
    """In the text's order. `is_plural` is asked about a key."""
    every = [line.strip(" ") for line in _SCHOOL_YEAR.sub("", _plain(text)).split("\n")]
    places = [place for place, line in enumerate(every) if _words(line)]
    lines = [every[place] for place in places]
    if len(lines) == 1:  # Then it is no table, and a tab is any separator.
        lines = [lines[0].replace("\t", ",")]
    stands_apart = len(places) > 2 and places[1] - places[0] > places[2] - places[1]
    columns = None
    for place, line in enumerate(lines):
        following = lines[place + 1] if place + 1 < len(lines) else ""
        if header := _Columns.named_by(line, following):
            columns = header
            yield Piece(line, Reason.HEADING)
        elif _is_heading(lines, place) or (not place and _is_title(line, following, stands_apart)):
            yield Piece(line, Reason.HEADING)
        elif columns and columns.delimiter in line:
            yield from columns.read(line, is_plural)
        else:
            yield from _read_line(line, is_plural)


# Characters


def _plain(text: str) -> str:
    """With one sign for each job, and with composed letters: "ﬂeur" from a PDF is "fleur"."""
    signs = "".join(map(_sign, text.replace("\r\n", "\n")))
    # No letter has more accents than this, and a long run of them takes quadratic time.
    return unicodedata.normalize("NFKC", re.sub(r"([^\w -~\s]{4})[^\w -~\s]+", r"\1", signs))


@lru_cache(maxsize=1024)
def _sign(char: str) -> str:
    category = unicodedata.category(char)
    if char.splitlines() != [char]:
        return "\n"
    if char in "'’‘ʼ´`":
        return "'"
    if char in "\t,;:.·/|#()[]\N{REPLACEMENT CHARACTER}":
        return char
    if category in ("Zs", "Pi", "Pf", "Pc") or char in '"*°º':
        return " "
    if category == "Pd":
        return "-"
    if category[0] in "PS" or category in ("Co", "No", "Me"):
        return ":" if char == "=" else "|"
    return visible(char)


# Headings


class _Columns(NamedTuple):
    """The columns of a table, as its header names them."""

    delimiter: str
    of_words: frozenset[int]

    @classmethod
    def named_by(cls, line: str, following: str) -> Self | None:
        delimiter = next((each for each in "\t;|," if each in line and each in following), None)
        # "mot, phrase" is a list of two words, where "mot,phrase" names two columns.
        if not delimiter or (delimiter in ",;" and re.search(r"\w ?[,;] \w", line)):
            return None
        names = [_content(cell)[:1] for cell in line.split(delimiter)]
        heads = {at: name[0] for at, name in enumerate(names) if _HEADS.intersection(name)}
        if not heads or _DAYS.issuperset([*heads.values(), *_words(following)[:1]]):
            return None
        of_words = frozenset(at for at, name in heads.items() if name in ("MOT", "MOTS"))
        if of_words and _words(line)[0] not in _ARTICLES:
            return cls(delimiter, of_words)
        is_header = delimiter == "\t" or not _GROUPS.isdisjoint(heads.values())
        return (
            cls(delimiter, frozenset(heads)) if is_header and {*_words(line)} <= _FILLERS else None
        )

    def read(self, line: str, is_plural: Callable[[str], bool]) -> Iterator[Piece]:
        for at, cell in enumerate(line.split(self.delimiter)):
            if at in self.of_words:
                yield from _read_line(cell, is_plural)
            elif _words(cell):
                yield Piece(cell, Reason.NOTE)


def _heading_length(line: str) -> int:
    """How many characters an opening such as "Liste n° 7" or "Les mots de la semaine" takes."""
    keys, end = list[str](), 0
    for token in _TOKEN.finditer(line):
        key = fold(token[0])
        if key.isdigit() and not keys:
            continue
        if not (key.isdigit() or key in _FILLERS or (keys and line[token.start() - 1] == "[")):
            break
        keys.append(key)
        end = end if key in _ARTICLES else token.end()
    named = [key for key in keys if key not in _ARTICLES]
    if not named or named[0] not in _HEADS or _DAYS.issuperset(named):
        return 0
    # In "la semaine 2. le mois" or "la liste la colle", nothing says more of the first word.
    says_more = len(named) > 1 and not (named[1].isdigit() and line.lstrip()[:1].isdigit())
    is_a_row = _HEADS.issuperset(named) and not ({*keys} & _LINKS or named[0] in _GROUPS)
    return end if says_more and not is_a_row else 0


def _is_heading(lines: Sequence[str], place: int) -> bool:
    """Whether a line holds no word to learn, and speaks of the others."""
    line, following = lines[place], lines[place + 1 : place + 2]
    if _is_instruction(line):
        return True
    if not following:
        return False
    words, next_words = _content(line), _content(following[0])
    if line.startswith("#") or (not place and _words(line) in (["MOT"], ["MOTS"])):
        return True
    if len(words) == 1 and words[0] in _DAYS:
        neighbours = next_words[:1] + (_content(lines[place - 1])[:1] if place else [])
        return line[0].isupper() and _DAYS.isdisjoint(neighbours)
    if len(words) == 1:
        is_named = words[0] in _GROUPS or (words[0] in _TITLES and not place)
        return is_named and (_words(line) == words or words[0] in _GROUPS) and line[0].isupper()
    # "Liste 7 : les animaux", unless each line is of that kind.
    label, colon, rest = line.partition(":")
    rest = _BRACKETS.sub("", rest if colon else line[_heading_length(line) :])
    has_subject = bool(colon or _heading_length(label)) and not _TITLES.isdisjoint(words[:1])
    has_words = _enumerates(rest) or (len(_words(rest)) == 1 and rest.islower() and bool(colon))
    return has_subject and words[:1] != next_words[:1] and not has_words


def _is_instruction(line: str) -> bool:
    """As "À apprendre pour le lundi 12 janvier", which may come last."""
    words = {*_words(line)}
    opens = line.startswith(("À ", "A ", "Pour ")) and not re.search(r"[,;:/|\t] ?\w", line)
    return opens and words <= _FILLERS and bool(words & (_IN_HEADINGS | _DAYS))


def _is_title(line: str, following: str, stands_apart: bool) -> bool:
    """Whether a first line is a title in the teacher's own words, such as "Les animaux"."""
    words = _words(line)
    if not following or not line[0].isupper() or ":" in line or len(_items(line)) > 1:
        return False
    if _is_phrase(line) and not _SMALL_WORDS.isdisjoint(words):
        return not (_is_phrase(following) or line.endswith("."))
    next_has_article = _words(following)[0] in _ARTICLES
    return not _enumerates(line) and (stands_apart or (words[0] == "LES" and not next_has_article))


# Lines


def _read_line(line: str, is_plural: Callable[[str], bool]) -> Iterator[Piece]:
    if end := _heading_length(line.partition(":")[0]):
        end = line.find(":") + 1 or end
        yield Piece(line[:end], Reason.HEADING)
        line = line[end:]
    notes = [note for note in _BRACKETS.findall(line) if _says_something(note)]
    if _words(bare := _BRACKETS.sub("", line)) or any(map(_is_phrase, notes)):
        line = bare
    else:
        notes = []
    before, *others = line.split(":")
    # In "Mots à apprendre : chat, chien ; Verbes : courir", the heading has words of its own.
    own, label = before[: _label_start(before)], before[_label_start(before) :]
    if end and others and _HEADS & {*_content(label)[:1]} and {*_words(own)} - _FILLERS:
        yield from _read_items(own)
        before = label
    for count, after in enumerate(others, 1):
        cut = len(after) if count == len(others) else _label_start(after)
        if _is_label(before, after[:cut], is_plural):
            yield Piece(before, Reason.HEADING)
            yield from _read_items(after[:cut])
        else:
            yield from _read_items(before)
            yield Piece(after[:cut], Reason.NOTE)
        before = after[cut:]
    yield from _read_cells(before)
    yield from (Piece(note, Reason.NOTE) for note in notes)


def _label_start(text: str) -> int:
    """Between two colons, where the second one's label begins."""
    return max((each.end() for each in _BEFORE_A_LABEL.finditer(text.rstrip(), 1)), default=0)


def _is_label(before: str, after: str, is_plural: Callable[[str], bool]) -> bool:
    """Before a colon: "Noms" or "Les fruits" is a label, and "hibou" a word with its meaning."""
    words = _content(before)
    if not words or not _words(after) or _is_phrase(before):
        return True
    if _enumerates(after):
        # Unless they are synonyms, as in "content : heureux, joyeux".
        is_theme = _words(before)[0] in ("LE", "LA", "L'") or words[0] in _LABELS
        return is_theme or len(_items(after)) > 2 or is_plural(words[0])
    is_explained = not _LINKS.isdisjoint(_words(after))
    if words[0] in _HEADS:
        return not (is_explained and before.strip().islower())
    return not is_explained and (is_plural(words[0]) or len(_content(after)) > 3)


def _read_cells(line: str) -> Iterator[Piece]:
    """After a word, a dash or a tab may bring another word, or what is said of the first."""
    cells = [cell for cell in re.split(r"\t| - ", line) if _words(cell)]
    if len(cells) > 1 and fold(cells[0]) in _DAYS | _GROUPS and _DAYS.isdisjoint(_words(cells[1])):
        yield Piece(cells.pop(0), Reason.HEADING)
        cells = [",".join(cells)]
    has_notes = ("\t" in line or len(cells) == 2) and bool(cells) and not _is_phrase(cells[0])
    for place, cell in enumerate(cells):
        if place and has_notes and _is_note(cell, cells[0]):
            yield Piece(cell, Reason.NOTE)
        else:
            yield from _read_items(cell)


def _is_note(cell: str, first: str) -> bool:
    """After "un chat", "un petit chien" is one more entry, and "un félin domestique" a note."""
    keys, content = _words(cell), _content(cell)
    have_articles = _ARTICLES.issuperset([keys[0], _words(first)[0]])
    if have_articles and len(content) == 2 and content[0] in _BEFORE_NOUNS:
        return False
    return _is_phrase(cell) or _GRAMMAR.issuperset(keys)


def _read_items(text: str) -> Iterator[Piece]:
    for item in _items(text):
        keys = [fold(word) for word in item]
        if _is_compound(keys):
            yield Piece(" ".join(item).replace("' ", "'"))
            continue
        has_content = not _SMALL_WORDS.issuperset(keys)
        for place, (word, key) in enumerate(zip(item, keys, strict=True)):
            is_last, after_article = place == len(item) - 1, _ARTICLES & {*keys[place - 1 : place]}
            if key in _MARKS or (
                len(item) > 1
                and len(key.rstrip("'")) < MIN_LETTERS
                and (key in _SMALL_WORDS | _LINKS)
            ):
                continue
            if is_last or key not in _SMALL_WORDS or not (has_content or len(item) == 2):
                yield Piece(word)
            elif key not in _ARTICLES:
                yield Piece(word, None if after_article else Reason.SMALL_WORD)


# Words


def _items(text: str) -> list[list[str]]:
    """The words between each two separators, without numbering, endings or quotation marks."""
    text = _ELISION.sub(r"\1 ", _NUMBERING.sub(",", _ENDING.sub("", text)))
    items = (map(_unquoted, item.split()) for item in _BETWEEN_ITEMS.split(text))
    return [words for item in items if (words := list(filter(None, item)))]


def _unquoted(word: str) -> str:
    bare = word.lstrip("-'")
    return bare if fold(bare) in _SMALL_WORDS else bare.rstrip("-'")


def _words(text: str) -> list[str]:
    """As keys."""
    return [fold(token) for token in _TOKEN.findall(text) if token[0].isalpha()]


def _content(text: str) -> list[str]:
    return [key for key in _words(text) if key not in _ARTICLES]


def _is_phrase(text: str) -> bool:
    """Whether it has words that belong together, as "oiseau nocturne" has and "le loup" has not."""
    for item in _items(text):
        keys = [key for key in map(fold, item) if key not in _MARKS]
        starts = [key in _ARTICLES - _LINKS for key in keys]
        if any(not (first or second) for first, second in pairwise(starts)):
            return True
    return False


def _is_compound(keys: Sequence[str]) -> bool:
    """Whether an item is one name in three words, as "une pomme de terre" is."""
    bare = list(dropwhile(_ARTICLES.__contains__, keys))
    return len(bare) == 3 and bare[1] in _IN_COMPOUNDS and _SMALL_WORDS.isdisjoint(bare[::2])


def _enumerates(text: str) -> bool:
    """Whether it is several words, each apart from the others. One of many may be a phrase."""
    items = [" ".join(item) for item in _items(text)]
    phrases = sum(map(_is_phrase, items))
    return len(_content(text)) > 1 and 3 * phrases <= len(items) and ":" not in text


def _says_something(note: str) -> bool:
    return any(len(key) >= MIN_LETTERS and key not in _MARKS | _ARTICLES for key in _words(note))
