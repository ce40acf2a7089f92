"""What players may call themselves, and what we call them until they choose."""

import re
import unicodedata
from collections.abc import Callable
from enum import StrEnum
from random import Random

from domain.words import fold

MAX_NICKNAME = 24
ANONYMOUS = "Joueur anonyme"

# Each adjective has one form for both genders, so any pair agrees.
_ANIMALS = (
    "Belette Castor Chamois Chouette Cigale Colibri Dauphin Écureuil Fennec Gazelle Hérisson Hibou "
    "Koala Libellule Licorne Loutre Lynx Manchot Marmotte Mésange Otarie Panda Pélican Renard"
)
_ADJECTIVES = (
    "affable agile alerte brave calme cosmique drôle épique espiègle fantasque féerique habile "
    "hilare intrépide lunaire lyrique magique perspicace poétique rapide sage solaire stoïque"
)
_LOOK_ALIKES = str.maketrans("013457@$", "OIEASTAS")
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
"""Unicode files these as letters or symbols, and they draw nothing."""
_INITIAL = re.compile(r"(?<=\w\w)[ ._-]+(?:[A-Z]|[^\W\d_]\.)$")
_JOINER = "\N{ZERO WIDTH JOINER}"


class NicknameFlaw(StrEnum):
    EMPTY = "empty"
    TOO_LONG = "too_long"
    UNPRINTABLE = "unprintable"
    SLUR = "slur"
    RESERVED = "reserved"


def propose(rng: Random) -> str:
    return f"{rng.choice(_ANIMALS.split())} {rng.choice(_ADJECTIVES.split())}"


def is_proposed(nickname: str) -> bool:
    animal, _, adjective = nickname.partition(" ")
    return animal in _ANIMALS.split() and adjective in _ADJECTIVES.split()


def holds(text: str, is_wanted: Callable[[str], bool]) -> bool:
    """Whether a name holds such a key, even in a thin disguise."""
    return any(map(is_wanted, _readings(text)))


def tidy(text: str) -> str:
    return " ".join(_BLANKS.sub(" ", unicodedata.normalize("NFC", text)).split())


def nickname_flaw(
    nickname: str, is_slur: Callable[[str], bool], longest: int = MAX_NICKNAME
) -> NicknameFlaw | None:
    if len(nickname) > longest:
        return NicknameFlaw.TOO_LONG
    # The joiner is invisible, but emoji are built with it.
    kinds = {unicodedata.category(char) for char in nickname.replace(_JOINER, "")}
    if kinds & {"Cc", "Cf", "Cs", "Co"}:
        return NicknameFlaw.UNPRINTABLE
    if not any(kind[0] in "LNPS" for kind in kinds):
        return NicknameFlaw.EMPTY
    if holds(nickname, is_slur):
        return NicknameFlaw.SLUR
    return NicknameFlaw.RESERVED if skeleton(nickname) == skeleton(ANONYMOUS) else None


def skeleton(nickname: str) -> str:
    """What is left of a nickname when case, accents, spacing and look-alikes are set aside."""
    key = fold(unicodedata.normalize("NFKC", nickname)).translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, key)) or nickname


def _readings(nickname: str) -> set[str]:
    """Whole words only, since a slur inside a longer word is mostly an accident."""
    # An initial is no part of the name before it: « Rita L. » is not one word.
    plain = _INITIAL.sub("", unicodedata.normalize("NFKC", nickname))
    spaced = re.sub(r"(?<=[a-zà-ÿ])(?=[A-ZÀ-Þ])", " ", plain)
    readings: set[str] = set()
    for text in (fold(plain), fold(spaced), fold(plain).translate(_LOOK_ALIKES)):
        words = re.findall("[A-Z]+", text)
        readings.update(words, ["".join(words)])
    return readings
