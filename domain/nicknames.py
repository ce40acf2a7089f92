"""What players may call themselves, and what we call them until they choose."""

import re
import unicodedata
from enum import Enum, StrEnum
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
_JOINER = "\N{ZERO WIDTH JOINER}"
_MOST_TYPED_PER_CHARACTER = 4
"""Room for spare spaces, and for accents typed apart from their letters."""


class NicknameFlaw(Enum):
    EMPTY = "empty"
    TOO_LONG = "too_long"
    UNPRINTABLE = "unprintable"


class Grade(StrEnum):
    """What the filter makes of a name."""

    FINE = "fine"
    CRUDE = "crude"
    """Replaced where names must suit children."""
    RESERVED = "reserved"
    """It would pass for the site or its staff."""
    OFFENSIVE = "offensive"
    """A slur, an atrocity, or an insult aimed at someone."""

    @property
    def is_refused(self) -> bool:
        return self in (Grade.RESERVED, Grade.OFFENSIVE)


def propose(rng: Random) -> str:
    return f"{rng.choice(_ANIMALS.split())} {rng.choice(_ADJECTIVES.split())}"


def is_proposed(nickname: str) -> bool:
    animal, _, adjective = nickname.partition(" ")
    return animal in _ANIMALS.split() and adjective in _ADJECTIVES.split()


def read_name(text: str, longest: int = MAX_NICKNAME) -> str | NicknameFlaw:
    """A typed name, tidied. What it says is for the filter to judge."""
    # First, since normalising a pile of accents takes a time that grows as its square.
    if len(text) > _MOST_TYPED_PER_CHARACTER * longest:
        return NicknameFlaw.TOO_LONG
    name = " ".join(_BLANKS.sub(" ", unicodedata.normalize("NFC", text)).split())
    if len(name) > longest:
        return NicknameFlaw.TOO_LONG
    # The joiner is invisible, but emoji are built with it.
    kinds = {unicodedata.category(char) for char in name.replace(_JOINER, "")}
    if kinds & {"Cc", "Cf", "Cs", "Co"}:
        return NicknameFlaw.UNPRINTABLE
    return name if any(kind[0] in "LNPS" for kind in kinds) else NicknameFlaw.EMPTY


def skeleton(nickname: str) -> str:
    """What is left of a nickname when case, accents, spacing and look-alikes are set aside."""
    key = fold(unicodedata.normalize("NFKC", nickname)).translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, key)) or nickname
