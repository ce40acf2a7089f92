"""One line of the doctor's report."""

from typing import NamedTuple


class Finding(NamedTuple):
    subject: str
    fact: str
    remedy: str | None = None
    """None if all is well."""

    def __str__(self) -> str:
        if self.remedy is None:
            return f"✓ {self.subject}: {self.fact}."
        return f"✗ {self.subject}: {self.fact}. {self.remedy}."
