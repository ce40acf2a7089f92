"""Inter, which writes the Latin, Greek and Cyrillic alphabets."""

from functools import cache, lru_cache
from importlib.resources import files

from PIL.ImageFont import FreeTypeFont, Layout

_TEXT_OPTICAL_SIZE = 14


@cache
def inter(size: int, weight: int) -> FreeTypeFont:
    font = FreeTypeFont(_file(), size)
    font.set_variation_by_axes([_TEXT_OPTICAL_SIZE, weight])
    return font


@lru_cache(maxsize=4_096)
def can_write(char: str) -> bool:
    """A font draws the same box for every character that it lacks."""
    return _glyph(char) != _glyph("\uffff")


def _glyph(char: str) -> bytes:
    return bytes(_probe().getmask(char))


@cache
def _probe() -> FreeTypeFont:
    """Not one of those that draw, since they do so in another thread."""
    return FreeTypeFont(_file(), 16, layout_engine=Layout.BASIC)


def _file() -> str:
    return str(files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf")
