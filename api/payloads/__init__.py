"""Reading what a client sends, the same way over HTTP and over sockets."""

from dataclasses import fields
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema, from_json

from api.errors import ApiError
from api.payloads.word_lists import read_words
from domain.grid import BadGridError, Grid, GridFlaw
from domain.nicknames import MAX_NICKNAME, Grade, NicknameFlaw, read_name
from domain.refusals import Refusal
from domain.room.decide import MAX_NAME, MAX_ROUNDS, MAX_SEATS, RoomChanges
from domain.rules import NamePolicy, RoomOptions
from domain.teams import NAMES as TEAM_NAMES
from domain.word_list import WordList
from lexicon.dictionary import Lexicon, french
from lexicon.name_filter import judge_name

MAX_BYTES = 16 * 1024
MAX_TEXT, MAX_ITEMS = 500, 200
"""For each text and each list of a payload that sets no `max_length` of its own."""

ListText = Annotated[str, Field(max_length=MAX_BYTES)]
ListTexts = Annotated[list[ListText], Field(max_length=MAX_BYTES)]
"""A list of words is longer than other texts. Its reader begins by checking its length."""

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
}
_REFUSED_GRADES = {
    Grade.RESERVED: "Ce pseudo est réservé. Choisis-en un autre.",
    Grade.OFFENSIVE: "Ce pseudo pourrait blesser quelqu’un. Choisis-en un autre.",
}


def _limit_lists(schema: object) -> None:
    """pydantic has no setting for it. Written into the schema, the check costs a word nothing."""
    if isinstance(schema, dict):
        if schema.get("type") == "list":
            schema.setdefault("max_length", MAX_ITEMS)
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            _limit_lists(part)


class Payload(BaseModel):
    """Types are not coerced, unknown fields are ignored, and every length has a limit."""

    model_config = ConfigDict(strict=True, frozen=True, str_max_length=MAX_TEXT)

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type[BaseModel], handler: GetCoreSchemaHandler, /
    ) -> CoreSchema:
        schema = handler(source)
        _limit_lists(handler.resolve_ref_schema(schema))
        return schema


class Rename(Payload):
    nickname: str


class WithWords(Payload):
    words: ListTexts | None = Field(None, description="Words to build the grid around.")

    def wanted(self) -> WordList:
        return read_words(self.words)


class RoomChoices(Payload):
    """Null is as good as leaving a choice out, except for `rounds`, where it means no end."""

    name: str | None = None
    size: Literal[4, 5] | None = None
    seconds: Literal[90, 180] | None = None
    seats: Annotated[int, Field(ge=2, le=MAX_SEATS)] | None = None
    public: bool | None = None
    classic: bool | None = None
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = None
    host_plays: bool | None = None
    family: bool | None = None
    names: NamePolicy | None = None
    teams: int | None = Field(None, description=f"0, or from 2 to {len(TEAM_NAMES)}.")

    def changes(self) -> RoomChanges:
        if self.teams and not 2 <= self.teams <= len(TEAM_NAMES):
            raise ApiError(
                "bad_request", f"Un salon a de 2 à {len(TEAM_NAMES)} équipes, ou aucune."
            )
        options = self.model_dump(
            include={each.name for each in fields(RoomOptions)}, exclude_none=True
        )
        if self.family and self.public:
            raise ApiError(Refusal.FAMILY_IS_PRIVATE)
        if "rounds" in self.model_fields_set:
            options["rounds"] = self.rounds
        if self.seconds:
            options["long"] = self.seconds == 180
        return RoomChanges(options, name=None if self.name is None else read_title(self.name))


def parse(raw: bytes) -> Any:
    if len(raw) > MAX_BYTES:
        raise ApiError("too_large")
    try:
        # Unlike the standard parser, this one refuses lone surrogates and bottomless nesting.
        return from_json(raw, allow_inf_nan=False)
    except ValueError:
        raise ApiError("bad_request", "Cette requête n’est pas du JSON valide.") from None


def read_nickname(text: str, lexicon: Lexicon) -> str:
    nickname = read_name(text)
    if isinstance(nickname, NicknameFlaw):
        raise ApiError("bad_nickname", _NICKNAME_FLAWS[nickname])
    if (grade := judge_name(nickname, lexicon)).is_refused:
        raise ApiError("bad_nickname", _REFUSED_GRADES[grade])
    return nickname


def read_grid(text: str, size: int | None) -> Grid:
    try:
        grid = Grid.parse(text)
    except BadGridError as error:
        raise ApiError("bad_grid", _GRID_FLAWS[error.flaw].format(*error.details)) from None
    if size and size != grid.size:
        told = f"Une grille {size}×{size} a {size**2} lettres, et celle-ci en a {grid.size**2}."
        raise ApiError("bad_grid", told)
    return grid


def read_title(text: str) -> str:
    """The name of a room or of a challenge."""
    name = read_name(text, MAX_NAME) if text.strip() else ""
    if name is NicknameFlaw.TOO_LONG:
        raise ApiError("bad_request", f"Un nom fait {MAX_NAME} caractères au plus.")
    if isinstance(name, NicknameFlaw):
        raise ApiError("bad_request", "Ce nom contient des caractères invisibles.")
    if judge_name(name, french()) in (Grade.CRUDE, Grade.OFFENSIVE):
        raise ApiError("bad_request", "Ce nom contient un mot grossier.")
    return name
