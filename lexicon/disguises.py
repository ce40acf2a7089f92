"""The ways to read a name, once its disguises are taken off."""

import re
import unicodedata

from domain.words import fold

_OTHER_SCRIPTS = str.maketrans(
    "АВЕКМНОРСТУХІЈЅавекмнорстухіјѕԁпиьяΑΒΕΖΗΙΚΜΝΟΡΤΥΧαβεηικμνορτυχςсß¢£¡",
    "ABEKMHOPCTYXIJSabekmhopctyxijsdnubrABEZHIKMNOPTYXabenikuvoptuxccsclı",
)
_DECORATED = re.compile(r"(?:LATIN|REGIONAL).* ([A-Z])(?: WITH .*)?$")
"""In a character's Unicode name: ø, ᴘ, 🅿."""
_SIGN = r"[A-Z0-9@$€!|]"
_SPELLED_OUT = re.compile(rf"(?<![A-Z0-9]){_SIGN}(?:[^A-Z0-9@$€!|]+{_SIGN}(?![A-Z0-9]))+")
_NEW_WORD = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z])")
_NUMBER = re.compile(r"\b\d+\b")
_LAST_NUMBER = re.compile(r"\d\d+\b|!+(?![A-Z])")
_ONE_AS_L = re.compile(r"[1|](?=[A-Z0-9])")
_LEET = str.maketrans("013456789@$€!|(+", "OIEASGTBGASEIICT")
_BY_EAR = str.maketrans("KYVZ", "CIUS")
_MASK = re.compile(r"(?<=[A-Z])[*#](?=[A-Z])")
_LONG_RUN = re.compile(r"(.)\1{3,}")
"""Cut short, since a pattern could match it in too many ways."""

Words = tuple[str, ...]


def readings(name: str) -> set[Words]:
    """Each is a run of keys: `xX_Gr0sB.o.b` may be XX, GROS, BOB."""
    letters = "".join(map(_plain, unicodedata.normalize("NFKD", name.translate(_OTHER_SCRIPTS))))
    texts = {fold(letters), fold(_NEW_WORD.sub(" ", letters))}
    texts |= {_SPELLED_OUT.sub(lambda run: "".join(re.findall(_SIGN, run[0])), t) for t in texts}
    for text in [_NUMBER.sub(" ", text) for text in texts]:
        texts.add(_LAST_NUMBER.sub(" ", text).translate(_LEET))
        texts.add(_ONE_AS_L.sub("L", text).translate(_LEET))
    texts |= {_MASK.sub(vowel, fold(letters)) for vowel in "AEIOU"}
    return {tuple(re.findall("[A-Z]+", _LONG_RUN.sub(r"\1\1\1", text))) for text in texts}


def by_ear(word: str) -> str:
    """KONNARD as CONNARD, and PHUCK as FUCK."""
    return word.replace("PH", "F").translate(_BY_EAR).replace("CC", "CK")


def _plain(char: str) -> str:
    if char.isascii():
        return char
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return ""
    letter = _DECORATED.search(unicodedata.name(char, ""))
    return letter[1].lower() if letter else char
