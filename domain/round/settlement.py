"""The final count of a closed round, and its revisions."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import fields, replace

from domain.events import (
    Ground,
    PlayerDisqualified,
    PlayerReinstated,
    Result,
    RoundEvent,
    RoundSettled,
    Ruling,
    RunHeld,
    SettlementRevised,
    WordAccepted,
)
from domain.fair_play.findings import Evidence
from domain.rating import JOINED_WITHIN
from domain.refusals import Refusal
from domain.round.standings import Standing, Total, rank
from domain.round.state import Round, Sheet
from domain.scoring import points
from domain.words import Verdict


def settle(round_: Round, at: int, bots: Collection[str] = ()) -> RoundSettled:
    """`bots` are the players who declared themselves so."""
    sheets = {
        player_id: sheet
        for player_id, sheet in round_.sheets.items()
        if player_id not in round_.rulings.grounds
        and not (sheet.removal and sheet.removal.forfeits)
    }
    finders = Counter(key for sheet in sheets.values() for key in sheet.found)
    cancelled = {key for key, count in finders.items() if round_.start.rules.classic and count > 1}
    worth = {key: points(key, round_.start.scale) for key in finders.keys() - cancelled}
    standings = rank({player_id: _total(sheet, worth) for player_id, sheet in sheets.items()})
    results = (
        Result(each.player_id, each.rank, each.score, tuple(sheet.found), sheet.spellings)
        for each in standings
        for sheet in [sheets[each.player_id]]
    )
    silent = (player_id for player_id, sheet in sheets.items() if not _sent_a_word_in_time(sheet))
    rated = sheets if round_.start.rating_version else {}
    late = (
        who for who, sheet in rated.items() if sheet.joined_at > round_.start.at + JOINED_WITHIN
    )
    notes = tuple(silent), tuple(late), tuple(sorted(bots)), _withheld(round_, standings)
    return RoundSettled(at, tuple(results), tuple(sorted(cancelled)), *notes)


def settle_fairly(
    round_: Round,
    at: int,
    bots: Collection[str],
    held: Mapping[str, tuple[Evidence, ...]],
    set_aside: Collection[str],
) -> list[RoundEvent]:
    """The first count, after the rulings that leave these runs and these players out of it."""
    rulings: list[Ruling] = [RunHeld(at, who, evidence) for who, evidence in held.items()]
    rulings += [PlayerDisqualified(at, who, Ground.SET_ASIDE) for who in sorted(set_aside)]
    return [*rulings, settle(replace(round_, rulings=round_.rulings.after(rulings)), at, bots)]


def revise(
    round_: Round, player_id: str, disqualified: bool, at: int, ground: Ground = Ground.RULING
) -> list[RoundEvent] | Refusal:
    """Count again as if a player had not been there, or had been after all."""
    if round_.settlement is None:
        return Refusal.NOT_SETTLED
    if player_id not in round_.sheets:
        return Refusal.NOT_A_PLAYER
    if disqualified == round_.rulings.has(player_id, ground):
        return []
    if ground is Ground.HELD and player_id not in round_.rulings.evidence:
        return []  # Only the first count holds a run. Later, a hold can only be put back.
    ruling = (PlayerDisqualified if disqualified else PlayerReinstated)(at, player_id, ground)
    ruled = replace(round_, rulings=round_.rulings.after([ruling]))
    count = settle(ruled, at, round_.settlement.bots)
    if round_.settlement.silent is None:
        count = replace(count, silent=None)  # Who had played is still told as release 0.1 did.
    return [ruling, SettlementRevised(*(getattr(count, each.name) for each in fields(count)))]


def _withheld(round_: Round, standings: list[Standing]) -> tuple[Result, ...]:
    def rank_of(score: int) -> int:
        return 1 + bisect_left(standings, -score, key=lambda each: -each.score)

    return tuple(
        Result(who, rank_of(sheet.score), sheet.score, tuple(sheet.found), sheet.spellings)
        for who in round_.rulings.withheld()
        for sheet in [round_.sheets[who]]
    )


def _sent_a_word_in_time(sheet: Sheet) -> bool:
    """A late word may be stored after the count, which must come out the same ever after."""
    return any(
        isinstance(answer, WordAccepted) or answer.verdict is not Verdict.LATE
        for answer in sheet.answers.values()
    )


def _total(sheet: Sheet, worth: dict[str, int]) -> Total:
    counted = [key for key in sheet.found if key in worth]
    reached = sheet.found[counted[-1]] if counted else sheet.joined
    return Total(sum(worth[key] for key in counted), reached)
