"""One row of the table."""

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
    """A target for a speed is so many times the baseline, so that it holds on any machine."""
    under: float | None = None
    at_least: float | None = None
    """In the figure's own unit, for what no processor changes, such as a size."""
    flaw: str | None = None
    """What went wrong on the way. With a flaw, no value meets the target."""
    charted: tuple[str, str] | None = None
    """The title of its panel in the chart, and the label of its bars."""

    @property
    def ratio(self):
        return self.value / self.baseline

    @property
    def met(self):
        """A figure with no target is only reported."""
        return not self.flaw and all(is_met for _, is_met in self._targets())

    def cells(self):
        targets = "\n".join(text for text, _ in self._targets())
        verdict = f"[red]missed\n{self.flaw or ''}".strip() if not self.met else "[green]met"
        return (
            self.what,
            self._format(self.value),
            f"{self._format(self.baseline)}\n[dim]{self.baseline_is}",
            f"{self.ratio:.3g}×",
            targets,
            verdict if targets or self.flaw else "",
        )

    def _targets(self):
        if self.at_most_times is not None:
            yield f"≤ {self.at_most_times}×", self.ratio <= self.at_most_times
        if self.at_least_times is not None:
            yield f"≥ {self.at_least_times}×", self.ratio >= self.at_least_times
        if self.under is not None:
            yield f"< {self.under:,} {self.unit}", self.value < self.under
        if self.at_least is not None:
            yield f"≥ {self.at_least:,} {self.unit}", self.value >= self.at_least

    def _format(self, number):
        return f"{number:,.0f} {self.unit}" if abs(number) >= 100 else f"{number:.3g} {self.unit}"
