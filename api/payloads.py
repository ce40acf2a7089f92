"""Reading what a client sends, the same way over HTTP and over sockets."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict
from pydantic_core import from_json

from api.errors import ApiError
from domain.grid import BadGridError, Grid, GridFlaw
from domain.nicknames import MAX_NICKNAME, NicknameFlaw, nickname_flaw, tidy
from domain.room.decide import RoomChanges
from lexicon.dictionary import Lexicon

MAX_BYTES = 16 * 1024

_GRID_FLAWS = {
    GridFlaw.NOT_A_LETTER: "Une grille n’a que des lettres de A à Z : « {0} » n’en est pas une.",
    GridFlaw.WRONG_COUNT: "Une grille a 16 ou 25 lettres, et celle-ci en a {0}.",
    GridFlaw.QU_IN_ONE_CELL: "Ici, une case n’a qu’une lettre : pour le dé « Qu », écris Q.",
    GridFlaw.UNEVEN_ROW: "La ligne {0} devrait avoir {3} lettres, et elle en a {2}.",
}
_NICKNAME_FLAWS = {
    NicknameFlaw.EMPTY: "Ce pseudo est vide.",
    NicknameFlaw.TOO_LONG: f"Un pseudo fait {MAX_NICKNAME} caractères au plus.",
    NicknameFlaw.UNPRINTABLE: "Ce pseudo contient des caractères invisibles.",
    NicknameFlaw.RESERVED: "Ce pseudo est réservé. Choisis-en un autre.",
    NicknameFlaw.SLUR: "Ce pseudo pourrait blesser quelqu’un. Choisis-en un autre.",
}


class Payload(BaseModel):
    """Types are not coerced, and unknown fields are ignored."""

    model_config = ConfigDict(strict=True, frozen=True)


class RoomChoices(Payload):
    size: Literal[4, 5] | None = None
    seconds: Literal[90, 180] | None = None
    classic: bool | None = None

    def changes(self) -> RoomChanges:
        long = None if self.seconds is None else self.seconds == 180
        return RoomChanges(self.size, long, self.classic)


def parse(raw: bytes) -> Any:
    if len(raw) > MAX_BYTES:
        raise ApiError("too_large")
    try:
        # Unlike the standard parser, this one refuses lone surrogates and bottomless nesting.
        return from_json(raw, allow_inf_nan=False)
    except ValueError:
        raise ApiError("bad_request", "Cette requête n’est pas du JSON valide.") from None


def read_nickname(text: str, lexicon: Lexicon) -> str:
    nickname = tidy(text)
    if flaw := nickname_flaw(
        nickname, lambda key: bool((entry := lexicon.entry(key)) and entry.slur)
    ):
        raise ApiError("bad_nickname", _NICKNAME_FLAWS[flaw])
    return nickname


def read_grid(text: str) -> Grid:
    try:
        return Grid.parse(text)
    except BadGridError as error:
        raise ApiError("bad_grid", _GRID_FLAWS[error.flaw].format(*error.details)) from None
