"""One row of the table: a figure, the goal that it may miss, and the guard that it must not."""

import operator
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Figure:
    what: str
    value: float
    unit: str
    baseline: float
    """Measured in the same run and unit, so that a slow or busy machine shows."""
    baseline_is: str
    at_most_times: float | None = None
    at_least_times: float | None = None
    """A goal for a speed is so many times the baseline, so that it holds on any machine."""
    under: float | None = None
    at_least: float | None = None
    """In the figure's own unit, for what no processor changes, such as a size."""
    guard: float | None = None
    """The goal's bound, moved to a margin beyond what the latest release measures.

    Without one the goal is also the guard, which suits a figure that a seed fixes.
    """
    flaw: str | None = None
    """What went wrong on the way. It breaks the guard, whatever the value."""
    charted: tuple[str, str] | None = None
    """The title of its panel in the chart, and the label of its bars."""

    @property
    def ratio(self):
        return self.value / self.baseline

    @property
    def meets_goal(self):
        """A figure with no goal is only reported."""
        return not self.flaw and all(self._bounds().values())

    @property
    def holds_guard(self):
        return not self.flaw and all(self._bounds(self.guard).values())

    def cells(self):
        goal, guard = "\n".join(self._bounds()), "\n".join(self._bounds(self.guard))
        return (
            self.what,
            self._format(self.value),
            f"{self._format(self.baseline)}\n[dim]{self.baseline_is}",
            f"{self.ratio:.3g}×",
            goal if self.meets_goal else f"[yellow]{goal}\nmissed",
            guard if self.holds_guard else f"[red]{guard}\nbroken\n{self.flaw or ''}".strip(),
        )

    def _bounds(self, instead=None):
        """Whether the figure is within each, by its text."""
        bounds = {}
        for text, is_within, figure, goal in [
            ("≤ {}×", operator.le, self.ratio, self.at_most_times),
            ("≥ {}×", operator.ge, self.ratio, self.at_least_times),
            (f"< {{:,}} {self.unit}", operator.lt, self.value, self.under),
            (f"≥ {{:,}} {self.unit}", operator.ge, self.value, self.at_least),
        ]:
            if goal is not None:
                bound = goal if instead is None else instead
                bounds[text.format(bound)] = is_within(figure, bound)
        return bounds

    def _format(self, number):
        return f"{number:,.0f} {self.unit}" if abs(number) >= 100 else f"{number:.3g} {self.unit}"
