"""Makes one sense of the Wiktionnaire's extract fit to show, or tells that it can't be.

The extract was made by stripping the wiki's templates and usage labels. That left holes where a
template stood for words, and nothing to mark a crude sense of a harmless word.
"""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise, product

MAX_LENGTH = 200
MIN_CUT_LENGTH = 60
NBSP = "\N{NO-BREAK SPACE}"

_LEADER = re.compile(
    r"(?:(?:thumb|vignette)\|[^.]*\. ?|(?:ou|et|puis)\b,? *|[,;:.] *|\(\) *)+(?=[A-ZÀ-ÝŒ(])"
)
"""A picture's caption, or what joined two usage labels."""
_ONLY_REFLEXIVE = re.compile(r"\(Utilisé uniquement dans (?:et )?\) ")
"""What is left of the label of a verb such as s'évader."""
_TRAILERS = (" — ", " – ", "(Note", "Note :", "thumb|", "vignette|", "[http", "http", "{{", "→")
"""Where the definition ends, and a remark, a picture or a reference begins."""
_SENTENCE_END = re.compile(
    r"\.(?<=[a-zà-ÿœ)»]{2}\.)(?<! (?:av|ex|cf)\.)(?<! apr\.) ?(?=[A-ZÀ-ÝŒ(])"
)
_LOST_END_OF_LIST = re.compile(r"[,;](?: ?[,;])*(?: voir)? ?\.$")
_PAUSE = re.compile(r" ; |(?<=[\w)]), | \(")
_CENTURY = re.compile(r"\b([IVX]+)(?= (?:et [IVX]+ )?siècle)")
"""Superscripts were stripped."""
_STRAIGHT_QUOTES = re.compile(r'"([^"]+)"')
_UNBREAKABLE_GAP = re.compile(r"(?<=«) ?| (?=[;:!?»])|(?<=\S)(?=[;!?»])|(?<=[^\s\d])(?=:)")
"""Where French sets a no-break space, whether the extract has a plain one or none."""

_MARKUP = re.compile(r"[{}\[\]|<>=_\\#*@^~&]")
_EMPTY_PUNCTUATION = re.compile(r"[,;:(’«] ?[,;:.)»]|[,;:’]$|’ |^\([^)]*\)\W*$")
_HOLES = (" ,", " .", " …", " )", "’’", "valant 10 ", "formule brute", "formule chimique")
"""The last ones stand before an exponent or a formula, which were templates."""
_ARTICLES = ("le", "la", "les", "du", "des", "au", "aux")
_NEVER_LAST = frozenset([*_ARTICLES, "une", "et", "ou", "en"])
_NEVER_BEFORE_A_PAUSE = frozenset(map("".join, product([*_ARTICLES, "une"], ",)")))
_NEVER_FIRST = frozenset(["de", "du", "des", "et", "ou", "pour"])
"""In lower case, that is: the template before them is gone."""
_NEVER_ADJACENT = frozenset(
    [
        *product(_ARTICLES, ("de", "du", "des", "à", "au", "aux", "et", "dans", "par", "pour")),
        *product(_ARTICLES, ("qui", "dont", "sur", "est")),
        *product(("de",), ("de", "du", "des", "à", "au", "aux", "et", "dont", "dans")),
        *product(("par", "à", "en", "un", "une"), ("et", "ou", "dont")),
        *product(("au", "du", "le"), ("siècle", "ou")),
        ("de", "ou"),
    ]
) - {("un", "et"), ("un", "ou"), ("une", "ou"), ("le", "ou"), ("un", "dont")}

_POINTER = re.compile(
    r"(?:\([^)]*\) )?(?:Variante|Autre (?:orthographe|forme|graphie|nom)|Orthographe|Synonyme"
    r"|Ancienne (?:orthographe|forme)|Pluriel|Féminin|Masculin|Participe|Abréviation|Apocope)"
    r"[\w ,’]{0,45}? (?:de |du |d’)([a-zà-ÿœ-]+)\."
)

_WORD = re.compile(r"\w+")
_CLINICAL = frozenset({"sexe", "sexes", "sexuel", "sexuels", "sexuelle", "sexuelles", "sexualité"})
_SLANG_SIGNS = re.compile(
    r"faire l’amour|membre viril|génita|débauch|mœurs légères|femme facile|maison close"
    r"|^(?:seins?|fesses?|derrière|postérieur)\W*(?:de femme|[.,;])"
    r"|homosexu|lesbienne|efféminé|maghrébin|d’origine (?:arabe|afric|asiat)|peau noire|race noire"
    r"|^(?:arabe|juif|juive|noir|allemand|personne noire)\b\W*[.,;]|injurieu|insult|raciste"
)


def shorten(gloss: str) -> str | None:
    """The first sentence, typeset and cut to about MAX_LENGTH. None if it is damaged."""
    text = " ".join(gloss.split()).replace("'", "’").replace("...", "…").replace(" ()", "")
    text = _ONLY_REFLEXIVE.sub("", text)
    if leader := _LEADER.match(text):
        text = text[leader.end() :]
    for trailer in _TRAILERS:
        text = text.partition(trailer)[0]
    if end := _SENTENCE_END.search(text):
        text = text[: end.start() + 1]
    text = _LOST_END_OF_LIST.sub(".", text.rstrip().replace(" ;.", ".").replace(" ; .", "."))
    text = text.replace(") .", ").")
    return next(
        (_typeset(each) for each in _shorter_and_shorter(text) if not _is_damaged(each)), None
    )


def pointed_word(sense: str) -> str | None:
    """The word that a sense only points at, as in "Variante de clé."."""
    match = _POINTER.fullmatch(sense)
    return match[1] if match else None


def is_indecent(sense: str, is_crude: Callable[[str], bool], *, is_main: bool) -> bool:
    """A main sense may well be about sex or a people: femme, berbère. A later one is slang."""
    text = sense.lower()
    crude_words = set(filter(is_crude, _WORD.findall(text)))
    return bool(crude_words - _CLINICAL if is_main else crude_words or _SLANG_SIGNS.search(text))


def _is_damaged(text: str) -> bool:
    words = text.rstrip(".…").split()
    return (
        not words
        or not (text[0].isalnum() or text[0] in "(«")
        or words[0] in _NEVER_FIRST
        or words[-1] in _NEVER_LAST
        or not _NEVER_BEFORE_A_PAUSE.isdisjoint(words)
        or not _NEVER_ADJACENT.isdisjoint(pairwise(words))
        or any(hole in text for hole in _HOLES)
        or text.count("(") != text.count(")")
        or text.count("«") != text.count("»")
        or bool(_MARKUP.search(text) or _EMPTY_PUNCTUATION.search(text))
    )


def _shorter_and_shorter(text: str) -> Iterator[str]:
    """A long sentence may end at any pause, which also leaves behind a hole near its end."""
    if len(text) <= MAX_LENGTH:
        yield text
    for pause in reversed(list(_PAUSE.finditer(text, MIN_CUT_LENGTH, MAX_LENGTH))):
        yield text[: pause.start()] + ("." if pause[0] == " ; " else "…")
    if len(text) > MAX_LENGTH:
        yield text[:MAX_LENGTH].rpartition(" ")[0] + "…"


def _typeset(text: str) -> str:
    if "siècle" in text:
        text = _CENTURY.sub(r"\1e", text)
    text = _STRAIGHT_QUOTES.sub(r"«\1»", text).replace('"', "”")
    text = _UNBREAKABLE_GAP.sub(NBSP, text)
    return text[0].upper() + text[1:] + ("" if text[-1] in ".…!?" else ".")
