from api.sockets.channels.lobby_queue import SHARE_FOR_ARRIVALS, SHARE_FOR_NEWS, LobbyQueue

CROWD = range(2 * SHARE_FOR_NEWS)


def test_endless_arrivals_still_reach_everyone_in_turn():
    queue, served = LobbyQueue(), []
    while len(served) < len(CROWD):
        queue.owe(CROWD, is_news=False)
        share = queue.serve(during_a_round=False)
        assert len(share) == SHARE_FOR_ARRIVALS
        served += share
    assert served[: len(CROWD)] == list(CROWD)


def test_during_a_round_news_goes_round_once_and_arrivals_wait():
    queue = LobbyQueue()
    queue.owe(CROWD, is_news=True)
    served = queue.serve(during_a_round=True)
    queue.owe(CROWD, is_news=False)
    assert served + queue.serve(during_a_round=True) == list(CROWD)
    assert queue.serve(during_a_round=True) == []
    assert queue.serve(during_a_round=False) == served[:SHARE_FOR_ARRIVALS]
