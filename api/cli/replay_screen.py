"""A replay on a terminal."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from heapq import nlargest

from rich import box
from rich.console import Group, RenderableType
from rich.live import Live
from rich.table import Column, Table
from rich.text import Text

from domain.events import RoundStarted
from domain.nicknames import MAX_NICKNAME
from domain.round.replay import Strike
from infra.queries.replays import StepView

_ROWS = 9
"""With a 5×5 grid, the frame then fits a terminal of 80 by 24."""
_LONGEST_PAUSE = 1.5
_STRIKE_PAUSE = 1.0
_FRAME_SECONDS = 0.05


def transcript(start: RoundStarted, steps: Iterable[StepView]) -> Iterator[str]:
    yield from (" ".join(row) for row in start.grid.rows)
    for step in steps:
        what = f"{step.verdict:<12} {step.display or '':<18} {step.points:+3} {step.score:4}"
        yield f"{_clock(start, step)}  {step.nickname:<24} {what}"


def animate(start: RoundStarted, steps: Iterable[StepView], speed: float) -> None:
    latest: dict[str, StepView] = {}
    recent: deque[StepView] = deque(maxlen=_ROWS)
    at, due, drawn = start.at, time.monotonic(), 0.0
    with Live(_frame(start, recent, latest), auto_refresh=False) as screen:
        for step in steps:
            gap = _STRIKE_PAUSE if step.points < 0 else (step.at - at) / 1000
            at, due = step.at, due + min(gap / speed, _LONGEST_PAUSE)
            time.sleep(max(0, due - time.monotonic()))
            recent.append(step)
            if step.points:
                # Moved to the end, so that equal scores are listed by who got there first.
                latest.pop(step.player_id, None)
                if step.verdict not in (Strike.DISQUALIFIED, Strike.REMOVED):
                    latest[step.player_id] = step
            if time.monotonic() - drawn >= _FRAME_SECONDS:
                screen.update(_frame(start, recent, latest), refresh=True)
                drawn = time.monotonic()
        screen.update(_frame(start, recent, latest), refresh=True)


def _frame(
    start: RoundStarted, recent: deque[StepView], latest: dict[str, StepView]
) -> RenderableType:
    """Nicknames go in as `Text`, so that brackets in them are not taken for markup."""
    step = recent[-1] if recent else None
    path = (step.path if step else None) or ()
    colour = "red" if step and step.points < 0 else "green"
    grid = Table(box=box.ROUNDED, show_header=False, show_lines=True)
    tiles = [
        Text(
            f" {letter} ",
            f"bold reverse {'yellow' if cell == path[0] else colour}" if cell in path else "",
        )
        for cell, letter in enumerate(start.grid.letters)
    ]
    for first in range(0, len(tiles), start.grid.size):
        grid.add_row(*tiles[first : first + start.grid.size])

    words = Table(
        Column("Time", min_width=6),
        Column("Player", width=MAX_NICKNAME, no_wrap=True),
        Column("Word", min_width=16),
        Column(justify="right", min_width=3),
        box=None,
    )
    for each in recent:
        style = "strike red" if each.points < 0 else "" if each.points else "dim"
        word = Text(each.display or each.verdict, style)
        words.add_row(
            _clock(start, each),
            Text(each.nickname),
            word,
            f"{each.points:+}" if each.points else "",
        )

    scores = Table(
        Column("Player", width=MAX_NICKNAME, no_wrap=True),
        Column("Score", justify="right"),
        box=None,
    )
    for each in nlargest(_ROWS, latest.values(), key=lambda each: each.score):
        scores.add_row(Text(each.nickname), str(each.score))
    top = Table.grid(padding=(0, 3))
    top.add_row(grid, scores)
    return Group(top, words)


def _clock(start: RoundStarted, step: StepView) -> str:
    minutes, seconds = divmod((step.at - start.at) // 100, 600)
    return f"{minutes}:{seconds / 10:04.1f}"
