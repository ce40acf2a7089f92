"""The final count of a closed round."""

from collections import Counter

from domain.events import Result, RoundSettled
from domain.round import Round, Sheet
from domain.scoring import points
from domain.standings import Total, rank


def settle(round_: Round, at: int) -> RoundSettled:
    sheets = round_.sheets
    finders = Counter(key for sheet in sheets.values() for key in sheet.found)
    cancelled = {key for key, count in finders.items() if round_.start.rules.classic and count > 1}
    worth = {key: points(key, round_.start.scale) for key in finders.keys() - cancelled}
    standings = rank({player_id: _total(sheet, worth) for player_id, sheet in sheets.items()})
    results = (
        Result(each.player_id, each.rank, each.score, tuple(sheets[each.player_id].found))
        for each in standings
    )
    return RoundSettled(at, tuple(results), tuple(sorted(cancelled)))


def _total(sheet: Sheet, worth: dict[str, int]) -> Total:
    counted = [key for key in sheet.found if key in worth]
    reached = sheet.found[counted[-1]] if counted else sheet.joined
    return Total(sum(worth[key] for key in counted), reached)
