import pytest

from api.http.watch_pace import WatchPace


def watch(pace, watchers, since, until):
    """Each reads again after the wait that it was last told. Gives the times of their reads."""
    due, reads = {}, []
    for watcher in range(watchers):
        due.setdefault(since + watcher % 1_000, []).append(watcher)
    for now in range(since, until):
        for watcher in due.pop(now, []):
            pace.count_a_read(now)
            reads.append(now)
            due.setdefault(now + pace.every, []).append(watcher)
    return reads


@pytest.mark.parametrize(("watchers", "a_second"), [(1, 1), (200, 200), (1_000, 250), (3_000, 300)])
def test_only_a_crowd_is_slowed_and_only_until_it_leaves(watchers, a_second):
    pace = WatchPace()
    reads = watch(pace, watchers, 0, 90_000)
    assert sum(at >= 30_000 for at in reads) / 60 == pytest.approx(a_second, rel=0.1)
    watch(pace, 1, 90_000, 115_000)
    assert pace.every == 1_000
