"""Fair play's look at each run of a closed round."""

from collections.abc import Container, Iterable, Iterator

from domain.events import WordAccepted
from domain.fair_play.cases import Remark
from domain.fair_play.examiner import Examiner
from domain.fair_play.findings import Evidence, Findings
from domain.round.state import Round


def examine_runs(round_: Round, bots: Container[str]) -> Iterator[tuple[str, Findings]]:
    """For each person who found a word. A listed word tells nothing: its finder was given it."""
    start = round_.start
    if start.rules.duration is None:
        return
    examiner, listed = Examiner(round_.solution, start.rules.duration), set(start.occasion.words)
    for player_id, sheet in round_.sheets.items():
        if sheet.found and player_id not in bots:
            words = [
                each
                for each in sheet.answers.values()
                if isinstance(each, WordAccepted) and each.key not in listed
            ]
            keys, times = [each.key for each in words], [each.at - start.at for each in words]
            yield player_id, examiner.examine(keys, times) if words else Findings()


def as_remarks(round_id: str, holds: Iterable[Evidence]) -> tuple[Remark, ...]:
    """What holds a run, in the form of the other sentences of a case."""
    return tuple(Remark(each.kind, each.text, round_id, each.at) for each in holds)
