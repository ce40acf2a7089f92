from domain.ghosts import ghost_places


def test_everyone_runs_as_a_ghost_when_they_are_few():
    assert ghost_places(9) == list(range(9))


def test_of_a_crowd_the_podium_runs_and_then_places_evenly_down_to_the_last():
    assert ghost_places(63) == [0, 1, 2, 12, 22, 32, 42, 52, 62]
