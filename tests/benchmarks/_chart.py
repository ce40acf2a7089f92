"""The headline figures as bars, each over its baseline."""

from itertools import groupby

from matplotlib import pyplot
from matplotlib.patches import Patch

OURS, BASELINE = "#c2410c", "#b6bcc6"
STYLE = {"svg.fonttype": "none", "svg.hashsalt": "chasse", "font.family": "sans-serif"}


def draw(figures, file):
    """A panel for each title in the figures' `charted`, with a scale of its own."""
    charted = (figure for figure in figures if figure.charted and not figure.flaw)
    panels = {title: list(rows) for title, rows in groupby(charted, lambda row: row.charted[0])}
    if not panels:
        return
    heights = [len(rows) for rows in panels.values()]
    with pyplot.rc_context(STYLE):
        sheet, axes = pyplot.subplots(
            nrows=len(panels),
            figsize=(8, 0.5 * (sum(heights) + len(panels) + 1)),
            height_ratios=heights,
            layout="constrained",
            squeeze=False,
        )
        for panel, (title, rows) in zip(axes.flat, panels.items(), strict=True):
            _fill(panel, title, rows)
        keys = [Patch(color=OURS, label="Chasse aux mots"), Patch(color=BASELINE, label="Baseline")]
        sheet.legend(handles=keys, loc="outside lower center", ncols=2, frameon=False)
        sheet.savefig(file, metadata={"Date": None})


def _fill(panel, title, rows):
    places = range(len(rows))
    for shift, colour, values in (
        (-0.2, OURS, [row.value for row in rows]),
        (0.2, BASELINE, [row.baseline for row in rows]),
    ):
        bars = panel.barh([place + shift for place in places], values, height=0.38, color=colour)
        panel.bar_label(bars, fmt="{:,.0f}", padding=4, fontsize=9)
    panel.set_title(title, loc="left", fontsize=11, fontweight="bold")
    panel.set_yticks(places, [row.charted[1] for row in rows])
    panel.set(xticks=[], ylim=(len(rows) - 0.5, -0.5), frame_on=False)
    panel.tick_params(length=0)
    panel.margins(x=0.12)
