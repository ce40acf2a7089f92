from infra.commands.settlement import settle_round
from infra.queries.history import past_rounds
from infra.queries.rankings import arena_ranking, board_page
from tests.support.store import play, start_round


def settled(store, words):
    round_id = start_round(store, "LUNE/FRAC/ETNO/ESCE")
    play(store, round_id, words)
    settle_round(store, round_id)
    return round_id


def test_arena_rounds_add_up_and_ties_keep_their_rank_across_pages(store):
    settled(store, {"ana": ["franc"], "bob": ["lune"], "idle": ["zzz"]})
    settled(store, {"bob": ["rat"], "eve": ["francs"], "max": ["rat"]})
    page = [(rank, who, *tally[:-1]) for rank, who, tally in board_page(store, "arena", 0, 10)]
    # Rank, player, score, best, rounds, wins, words.
    assert page == [
        (1, "eve", 3, 3, 1, 1, 1),
        (2, "ana", 2, 2, 1, 1, 1),
        (2, "bob", 2, 1, 2, 0, 2),
        (4, "max", 1, 1, 1, 0, 1),
        (5, "idle", 0, 0, 1, 0, 0),
    ]
    assert [rank for rank, *_ in board_page(store, "arena", 2, 10)] == [2, 4, 5]
    shown = arena_ranking(store, "day", "idle", 0, link=None)
    assert (shown.players, len(shown.ranking), shown.me) == (4, 4, None)


def test_history_is_paged_with_no_round_lost_when_several_end_together(store):
    played = {settled(store, {"ana": ["lune"]}) for _ in range(3)}
    first = past_rounds(store, "ana", 2)
    rest = past_rounds(store, "ana", 2, before=(first[-1].ended_at, first[-1].round_id))
    assert sorted(each.round_id for each in first + rest) == sorted(played)
