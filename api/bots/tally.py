"""What the bots measure, and how they report it."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from time import monotonic, process_time

from api.bots.socket_client import Json

PERCENTILES = {"p50": 50, "p90": 90, "p99": 99, "max": 100}


@dataclass
class Tally:
    players: int = 0
    rounds: int = 0
    sent: int = 0
    answered: int = 0
    counted: int = 0
    missing: int = 0
    verdicts: Counter[str] = field(default_factory=Counter)
    errors: Counter[str] = field(default_factory=Counter)
    _delays: Counter[float] = field(default_factory=Counter)
    """Counts answers by delay, rounded to 0.1 ms so that a long run takes no more memory."""
    _start: tuple[float, float] = field(default_factory=lambda: (monotonic(), process_time()))

    def record_answer(self, answer: Json, seconds: float) -> None:
        self.answered += 1
        if answer["ok"]:
            self.verdicts[answer["verdict"]] += 1
            # Errors are not timed: quick refusals would make an overloaded server look fast.
            self._delays[round(seconds * 1000, 1)] += 1
        else:
            self.errors[answer["error"]["code"]] += 1

    def report(self) -> Json:
        seconds, cpu_seconds = monotonic() - self._start[0], process_time() - self._start[1]
        unchecked = self.verdicts["accepted"] - self.counted - self.missing
        return {
            "players": self.players,
            "rounds": self.rounds,
            "seconds": round(seconds, 1),
            "sent": self.sent,
            "verdicts": dict(self.verdicts.most_common()),
            "errors": dict(self.errors.most_common()),
            "unanswered": self.sent - self.answered,
            "latency_ms": self._percentiles() if self._delays else None,
            "cpu_seconds": round(cpu_seconds, 2),
            "cpu_percent": round(100 * cpu_seconds / seconds, 1),
            "counted": self.counted,
            "missing": self.missing,
            "unchecked": unchecked,
            "all_counted": False if self.missing else None if unchecked else True,
        }

    def _percentiles(self) -> dict[str, float]:
        delays = sorted(self._delays)
        ranks = list(accumulate(self._delays[delay] for delay in delays))
        return {
            name: delays[bisect_left(ranks, ranks[-1] * percent / 100)]
            for name, percent in PERCENTILES.items()
        }


def in_words(report: Json) -> str:
    def listed(figures: Json | None, form: str = "{figure} {name}") -> str:
        parts = (form.format(name=name, figure=figure) for name, figure in (figures or {}).items())
        return ", ".join(parts) or "none"

    lines = {
        "Players": report["players"],
        "Rounds": f"{report['rounds']} in {report['seconds']} s",
        "Words": f"{report['sent']} sent, {report['unanswered']} unanswered",
        "Verdicts": listed(report["verdicts"]),
        "Errors": listed(report["errors"]),
        "Latency": listed(report["latency_ms"], "{name} {figure} ms"),
        "Own CPU": f"{report['cpu_seconds']} s, {report['cpu_percent']}% of a core",
        "Results": "every accepted word was counted"
        if report["all_counted"]
        else listed({name: report[name] for name in ("counted", "missing", "unchecked")}),
    }
    return "\n".join(f"{title:9} {text}" for title, text in lines.items())
