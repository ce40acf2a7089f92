"""What a round's count means for each player: who played, who won, and who is rated."""

from collections.abc import Sequence

from domain.events import Event, Result, RoundClosed, RoundStarted, Settlement
from domain.modes import mode_of


def onlookers(start: RoundStarted, count: Settlement) -> set[str]:
    """Those who are in a round's results without having played."""
    if not mode_of(start).enters_onlookers:
        return set()
    if count.silent is None:
        return {each.player_id for each in count.results if not each.keys}
    return set(count.silent)


def people_who_played(start: RoundStarted, count: Settlement) -> list[Result]:
    aside = onlookers(start, count).union(count.bots)
    return [each for each in count.results if each.player_id not in aside]


def winners(start: RoundStarted, count: Settlement) -> set[str]:
    """A win is the best score, above zero, against an opponent. Declared bots don't count."""
    people = people_who_played(start, count)
    best = people[0].score if len(people) > 1 else 0
    return {each.player_id for each in people if best and each.score == best}


def is_rated(milestones: Sequence[Event]) -> bool:
    """Whether a closed round is rated for anyone."""
    start = milestones[0]
    interrupted = any(isinstance(each, RoundClosed) and each.interrupted for each in milestones)
    return isinstance(start, RoundStarted) and bool(start.rating_version) and not interrupted


def rated_scores(start: RoundStarted, count: Settlement) -> dict[str, int]:
    """Of the players for whom the round is rated."""
    late, people = set(count.latecomers), people_who_played(start, count)
    return {each.player_id: each.score for each in people if each.player_id not in late}
