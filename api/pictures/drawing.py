"""Draws a picture as a PNG, in the colours of the light theme (`styles/tokens.css`)."""

from functools import cache
from io import BytesIO
from math import isqrt
from pathlib import Path

from PIL import Image, ImageDraw

from api.pictures.font import inter
from api.pictures.picture import HIDDEN, Picture, PodiumRow

SIZE = 1200, 630
_FINENESS = 2
"""Pillow's shapes have jagged edges, so all is drawn this many times larger, then reduced."""

_PAPER, _INK, _SOFT_INK, _TRAY = "#f7f1e5", "#1c2340", "#5a5f75", "#1f2a52"
_DIE, _DIE_EDGE = "#fffaee", "#cdbf9f"
_TONES = {
    "saffron": ("#ffcf4d", "#c98a12", "#f99a1c"),
    "sky": ("#b4d2ff", "#5480c7", "#7aaaf5"),
    "coral": ("#ffb0a3", "#c8503f", "#f77b68"),
    "mint": ("#8fe6b0", "#2f9c61", "#3cc47c"),
}
"""A die's face, its edge, and the trail."""
_MEDALS = {1: "saffron", 2: "sky", 3: "coral"}

_LEFT, _WIDTH = 70, 520
"""Of the column of text."""
_TRAY_LEFT, _TRAY_TOP, _TRAY_SIDE, _TRAY_RIM = 630, 60, 510, 13
_LOGO = Path(__file__).parents[1] / "static" / "icons" / "192.png"


class _Canvas:
    """Takes lengths in the pixels of the finished picture."""

    def __init__(self) -> None:
        self.image = Image.new("RGB", (SIZE[0] * _FINENESS, SIZE[1] * _FINENESS), _PAPER)
        self._draw = ImageDraw.Draw(self.image)

    def square(self, x: float, y: float, side: float, radius: float, colour: str) -> None:
        box = [round(_FINENESS * each) for each in (x, y, x + side, y + side)]
        self._draw.rounded_rectangle(box, round(_FINENESS * radius), colour)

    def ribbon(self, points: list[tuple[float, float]], width: float, colour: str) -> None:
        fine = [(_FINENESS * x, _FINENESS * y) for x, y in points]
        self._draw.line(fine, colour, round(_FINENESS * width))
        for point in fine:
            self._draw.circle(point, _FINENESS * width / 2, colour)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: int,
        weight: int = 800,
        colour: str = _INK,
        anchor: str = "lm",
        room: float = _WIDTH,
    ) -> None:
        """Smaller, if that is what it takes to fit its room."""
        length = inter(_FINENESS * size, weight).getlength(text) / _FINENESS
        fitting = size if length <= room else max(1, int(size * room / length))
        font = inter(_FINENESS * fitting, weight)
        self._draw.text((_FINENESS * x, _FINENESS * y), text, colour, font, anchor)

    def logo(self, x: int, y: int) -> None:
        self.image.paste(_logo(), (_FINENESS * x, _FINENESS * y), _logo())


def draw(picture: Picture) -> bytes:
    canvas, file = _Canvas(), BytesIO()
    _words(canvas, picture)
    _board(canvas, picture)
    canvas.image.reduce(_FINENESS).save(file, "PNG")
    return file.getvalue()


def _words(canvas: _Canvas, picture: Picture) -> None:
    headline, caption = picture.headline.splitlines(), picture.caption.splitlines()
    height = 100 + 52 * bool(picture.eyebrow) + 86 * len(headline) + 48 * len(caption)
    y = (SIZE[1] - height - 68 * len(picture.podium)) // 2
    canvas.logo(_LEFT, y)
    canvas.text(_LEFT + 82, y + 32, "Chasse aux mots", 41)
    y += 100
    if picture.eyebrow:
        canvas.text(_LEFT, y + 16, picture.eyebrow, 28, 500, _SOFT_INK)
        y += 52
    for line in headline:
        canvas.text(_LEFT, y + 38, line, 76)
        y += 86
    for line in caption:
        canvas.text(_LEFT, y + 22, line, 34, 500, _SOFT_INK)
        y += 48
    for number, row in enumerate(picture.podium):
        _podium_row(canvas, y + 48 + 68 * number, row)


def _podium_row(canvas: _Canvas, y: float, row: PodiumRow) -> None:
    face, edge, _ = _TONES[_MEDALS[row.rank]]
    _die(canvas, _LEFT + 26, y, 50, face, edge)
    canvas.text(_LEFT + 26, y, str(row.rank), 30, anchor="mm")
    canvas.text(_LEFT + 70, y, row.name, 34, 650, room=_WIDTH - 160)
    canvas.text(_LEFT + _WIDTH, y, str(row.score), 34, anchor="rm", room=80)


def _board(canvas: _Canvas, picture: Picture) -> None:
    size = isqrt(len(picture.faces))
    pitch = (_TRAY_SIDE - 2 * _TRAY_RIM) / size
    offsets = [_TRAY_RIM + pitch * (number + 0.5) for number in range(size)]
    centres = [(_TRAY_LEFT + x, _TRAY_TOP + y - 2) for y in offsets for x in offsets]
    face, edge, trail = _TONES[picture.tone]
    canvas.square(_TRAY_LEFT, _TRAY_TOP, _TRAY_SIDE, 40, _TRAY)
    for cell, centre in enumerate(centres):
        colours = (face, edge) if cell in picture.path else (_DIE, _DIE_EDGE)
        _die(canvas, *centre, 0.86 * pitch, *colours)
    canvas.ribbon([centres[cell] for cell in picture.path], 0.19 * pitch, trail)
    for x, y in [centres[cell] for cell in picture.path[:1]]:
        # A disc marks where the word begins.
        canvas.ribbon([(x, y)], 0.66 * pitch, trail)
    for letter, centre in zip(picture.faces, centres, strict=True):
        colour = _DIE_EDGE if letter == HIDDEN else _INK
        canvas.text(*centre, letter, int(0.47 * pitch), colour=colour, anchor="mm")


def _die(canvas: _Canvas, x: float, y: float, side: float, face: str, edge: str) -> None:
    for drop, colour in ((0.06 * side, edge), (0, face)):
        canvas.square(x - side / 2, y - side / 2 + drop, side, 0.24 * side, colour)


@cache
def _logo() -> Image.Image:
    with Image.open(_LOGO) as icon:
        return icon.convert("RGBA").resize((66 * _FINENESS, 66 * _FINENESS))
