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
    under: float | None = None
    at_least: float | None = None
    flaw: str | None = None
    """What went wrong on the way. With a flaw, no value meets the target."""
    charted: tuple[str, str] | None = None
    """The title of its panel in the chart, and the label of its bars."""

    @property
    def met(self):
        """A figure with no target is only reported."""
        low_enough = self.under is None or self.value < self.under
        high_enough = self.at_least is None or self.value >= self.at_least
        return low_enough and high_enough and not self.flaw

    def cells(self):
        sign, target = ("≥", self.at_least) if self.under is None else ("<", self.under)
        return (
            self.what,
            self._format(self.value),
            f"{self._format(self.baseline)}\n[dim]{self.baseline_is}",
            "" if target is None else f"{sign} {target:,} {self.unit}",
            ("" if target is None else "[green]met")
            if self.met
            else f"[red]missed\n{self.flaw or ''}".strip(),
        )

    def _format(self, number):
        return f"{number:,.0f} {self.unit}" if number >= 100 else f"{number:.3g} {self.unit}"
