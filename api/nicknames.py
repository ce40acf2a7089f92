"""Taking a nickname from a client."""

from api.errors import ApiError
from domain.nicknames import MAX_NICKNAME, NicknameFlaw, nickname_flaw, tidy
from lexicon.dictionary import Lexicon

_MESSAGES = {
    NicknameFlaw.EMPTY: "Ce pseudo est vide.",
    NicknameFlaw.TOO_LONG: f"Un pseudo fait {MAX_NICKNAME} caractères au plus.",
    NicknameFlaw.UNPRINTABLE: "Ce pseudo contient des caractères invisibles.",
    NicknameFlaw.SLUR: "Ce pseudo pourrait blesser quelqu’un. Choisis-en un autre.",
}


def checked_nickname(text: str, lexicon: Lexicon) -> str:
    def is_slur(key: str) -> bool:
        entry = lexicon.entry(key)
        return entry is not None and entry.slur

    nickname = tidy(text)
    if flaw := nickname_flaw(nickname, is_slur):
        raise ApiError("bad_nickname", _MESSAGES[flaw])
    return nickname
