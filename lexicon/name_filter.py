"""Whether a name is fit to be shown, by the terms of `data/name-filter.toml`."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from domain.nicknames import Grade
from domain.words import flaw, fold
from lexicon.dictionary import DATA, Lexicon
from lexicon.disguises import Words, by_ear, readings
from lexicon.sources import first_names

_LISTS = tomllib.loads((DATA / "name-filter.toml").read_text(encoding="utf-8"))
_SPARED = frozenset(_LISTS["spared"].upper().split())
_SPARED_PHRASES = re.compile("|".join(each for each in _SPARED if "_" in each))
_LONGEST_PHRASE = 5
_SHORTEST_NAME = 2
_LIKE_A_NAME = ("A", "AI", "AS", "AT")
"""The past historic of a crude verb is far more often someone's name: Viola, Pina."""
_SELF_CENSORED = re.compile(r"[^\W\d_]\*\*")
_GIVEN_NAMES = r"(?P<given>(?:[^\W\d_]{2,}[ -])+)"
_WITH_INITIALS = re.compile(_GIVEN_NAMES + r"(?P<initials>[^\W\d_][ .-]+[^\W\d_]\.?)")
_WITH_SURNAME = re.compile(_GIVEN_NAMES + r"(?P<surname>[^\W\d_]+)")


class _Terms(NamedTuple):
    whole: re.Pattern[str]
    """Matches words that are one term, and no more."""
    glued: re.Pattern[str]
    """Finds a term inside a word."""


def judge_name(name: str, lexicon: Lexicon) -> Grade:
    """The caller bounds the name's length."""
    name = _without_family_name(name, lexicon)
    ways = set(map(_without_spared_phrases, readings(name)))
    keys = {word for words in ways for word in words} - _SPARED
    labels = [lexicon.labels(key) for key in keys if not key.endswith(_LIKE_A_NAME)]

    def holding(kind: str) -> list[Words]:
        return [words for words in ways if _holds(words, _terms()[kind], lexicon)]

    def has_sign(kind: str) -> bool:
        return any(sign in name for sign in _LISTS["signs"][kind])

    if holding("offensive") or has_sign("offensive") or any(each and each.slur for each in labels):
        return Grade.OFFENSIVE
    if insulting := holding("insults"):
        return Grade.OFFENSIVE if all(map(_names_someone, insulting)) else Grade.CRUDE
    crude = holding("crude") or has_sign("crude") or any(each and each.crude for each in labels)
    if holding("reserved"):
        return Grade.OFFENSIVE if crude else Grade.RESERVED
    return Grade.CRUDE if crude or _SELF_CENSORED.search(name) else Grade.FINE


def _without_family_name(name: str, lexicon: Lexicon) -> str:
    """After a first name, two initials spell nothing (Léa T G), and a real surname is no slur."""
    if not (match := _WITH_INITIALS.fullmatch(name) or _WITH_SURNAME.fullmatch(name)):
        return name
    given, ending = match.groups()
    if match.re is _WITH_SURNAME and fold(ending) not in _LISTS["surnames"].upper().split():
        return name
    strangers = {*re.findall(r"\w+", fold(given))} - first_names()
    if match.re is _WITH_INITIALS and ending.isupper():
        # Many a pupil's first name is in no list. It is enough that it is no word either.
        strangers = {key for key in strangers if key in lexicon or flaw(key)}
    # In "Kevin nègre", the small letter tells a word from a name.
    return name if strangers or (ending.islower() and not name.islower()) else given


def _without_spared_phrases(words: Words) -> Words:
    return tuple(filter(None, _SPARED_PHRASES.sub("", "_".join(words)).split("_")))


def _holds(words: Words, terms: _Terms, lexicon: Lexicon) -> bool:
    """A word of the dictionary is not taken apart: dispute, leçon."""
    unknown = (word for word in words if word not in lexicon and word not in _SPARED)
    return any(map(terms.whole.fullmatch, _phrases(words))) or any(
        terms.glued.search(word) or terms.glued.search(by_ear(word)) for word in unknown
    )


def _phrases(words: Words) -> Iterator[str]:
    """Each word, and each few in a row. A short name and its initial are not one: Rita L."""
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            phrase = "".join(words[start:end])
            if words[start] not in _SPARED and (len(words[end - 1]) > 1 or len(phrase) > 5):
                yield phrase


def _names_someone(words: Words) -> bool:
    rest = _bare_insult().sub("", "".join(words))
    return min(len(rest), len(_bare_insult().sub("", by_ear(rest)))) >= _SHORTEST_NAME


@cache
def _bare_insult() -> re.Pattern[str]:
    return re.compile(f"{_links()}{_any_of('insults')}S?{_links()}")


@cache
def _terms() -> dict[str, _Terms]:
    said = f"{_any_of('is_said')}S?{_links()}{_any_of('unkind', 'crude')}"
    hated = f"{_any_of('is_hated')}S?{_links()}{_any_of('groups')}"
    others = {kind: _compile(kind) for kind in ("insults", "crude", "reserved")}
    return {"offensive": _compile("offensive", said, hated), **others}


def _compile(kind: str, *sentences: str) -> _Terms:
    long, terms = _any_of("long_links"), _LISTS[kind].split()
    starts, ends = f"(?:^|{long}){_links()}", f"S?(?:$|DU$|{long})"
    whole, glued = [f"{each}S?" for each in sentences], [each + ends for each in sentences]
    for left, right in product((True, False), repeat=2):
        if chosen := [term for term in terms if (term[0] == "*", term[-1] == "*") == (left, right)]:
            whole.append(_either(chosen) + (".*" if right else "S?"))
            glued.append(("" if left else starts) + _either(chosen) + ("" if right else ends))
    return _Terms(re.compile("|".join(whole)), re.compile("|".join(glued)))


def _links() -> str:
    return _any_of("long_links", "short_links") + "{0,3}"


def _any_of(*lists: str) -> str:
    return _either([term for each in lists for term in _LISTS[each].split()])


def _either(terms: list[str]) -> str:
    """Longest first. Any letter may be repeated."""
    keys = sorted((re.sub("[*_]", "", term).upper() for term in terms), key=len, reverse=True)
    return "(?:" + "|".join(re.sub(r"(.)\1*", r"\g<0>+", key) for key in keys) + ")"
