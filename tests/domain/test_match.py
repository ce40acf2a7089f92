from domain.match import awards, standings
from domain.scoring import points
from domain.tally import PlayerResult


def round_of(**words):
    found = {who: tuple(text.split()) for who, text in words.items()}
    return {
        who: PlayerResult("id", who, "room", "CODE", 0, 1, len(words), sum(map(points, keys)), keys)
        for who, keys in found.items()
    }


def test_a_latecomer_has_blanks_and_each_row_says_where_it_came_from():
    rounds = [round_of(ana="FRANC", bob="RAT"), round_of(eve="FRANCS", bob="LUNE", ana=""), {}]
    assert standings(rounds) == [
        ("eve", 1, 3, [None, 3, None], None),
        ("ana", 2, 2, [2, 0, None], 1),
        ("bob", 2, 2, [1, 1, None], 2),
    ]


def test_awards_go_to_the_best_and_among_equals_to_someone_off_the_podium():
    podium = dict.fromkeys(("ana", "bob", "eve"), "PLANETE FRANCS FRANC")
    rounds = [
        round_of(**podium, max="PLANETE", zoe="RAT", lou="ANE ETE CRUDITES"),
        round_of(**podium, max="", zoe="FRANC FRANCS", lou=""),
    ]
    assert awards(rounds, may_show=lambda _, key: key != "CRUDITES") == [
        ("longest_word", "max", 7, (0, "PLANETE")),
        ("most_unique", "lou", 3, None),
        ("best_progress", "zoe", 4, None),
    ]


def test_no_award_is_given_for_nothing():
    assert awards([round_of(ana="", bob="")], may_show=lambda *_: True) == []
