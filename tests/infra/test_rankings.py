from domain.boards import board
from domain.rules import Mode
from tests.support.game import play, start_round, wait_out_midnight


def settle_round(game, words):
    round_id = start_round(game, "LUNE/FRAC/ETNO/ESCE")
    play(game, round_id, words)
    game.rounds.settle(round_id)
    return round_id


def test_arena_rounds_add_up_and_ties_keep_their_rank_across_pages(game):
    today = wait_out_midnight(game)
    settle_round(game, {"ana": ["franc"], "bob": ["lune"], "idle": ["zzz"]})
    settle_round(game, {"bob": ["rat"], "eve": ["francs"], "max": ["rat"]})
    page = [(rank, *tally) for rank, tally in game.rankings.page("arena", 0, 10)]
    # Rank, player, score, best, rounds, wins, words.
    assert page == [
        (1, "eve", 3, 3, 1, 1, 1),
        (2, "ana", 2, 2, 1, 1, 1),
        (2, "bob", 2, 1, 2, 0, 2),
        (4, "max", 1, 1, 1, 0, 1),
    ]
    assert [rank for rank, _ in game.rankings.page("arena", 2, 10)] == [2, 4]
    assert game.rankings.size(board(Mode.ARENA, today)) == 4


def test_history_is_paged_with_no_round_lost_when_several_end_together(game, monkeypatch):
    monkeypatch.setattr(game.clock, "now", lambda: 1_800_000_000_000)
    played = {settle_round(game, {"ana": ["lune"]}) for _ in range(3)}
    first = game.profiles.history("ana", 2)
    rest = game.profiles.history("ana", 2, before=(first[-1].ended_at, first[-1].round_id))
    assert sorted(each.round_id for each in first + rest) == sorted(played)
