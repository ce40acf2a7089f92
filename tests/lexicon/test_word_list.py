"""The lists here are model-written, in the layouts that teachers use."""

import re
from itertools import islice, repeat
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.refusals import Refusal
from domain.word_list import MAX_LIST_LENGTH
from lexicon.word_list import read_word_list


def reading(french, *texts):
    words = read_word_list(texts, french)
    return " ".join(words.spellings), [(each.text, each.reason) for each in words.left_out]


@pytest.mark.parametrize(
    "texts",
    [
        ["chat", "école", "cœur"],
        ["chat,école,cœur"],
        ["CHAT ; Ecole ; coeur ;"],
        ["\ufeffchat\r\n\r\ne\u0301cole\r\ncœur\r\n\x1a"],
        ["chat\técole\N{NO-BREAK SPACE}cœur"],
        ['"chat","école","cœur",,'],
        ['["chat", "école", "cœur"]'],
        ["'chat', ‘école’, « cœur »."],
        ["1. chat\n2) école\n3 - cœur"],
        ["1-chat 2.école 3°cœur"],
        ["- chat\n• école\n**cœur**"],
        ["\uf0b7\tchat\n● école\n❤\ufe0fcœur"],
        ["① chat ② é\u00adco\u00adle ➢ c\u200dœur"],
        ["chat\u2028école\u2029cœur"],
        ["chat – école — cœur…"],
        ["le chat, une école, un cœur"],
        ["le chat l’école le cœur"],
        ["Le chat et l’école ET le cœur"],
        ["chat + école & cœur"],
        ["a) chat\nB. école\n☐ cœur"],
        ["Le chat, l’école, le cœur, L'école"],
        ["Le chat\nl' école\nle cœur"],
        ["chat, Chat, école", "cœur, ECOLE"],
        ["(chat)\n[école]\ncœur"],
    ],
)
def test_signs_and_articles_are_passed_over(french, texts):
    assert reading(french, *texts) == ("chat école cœur", [])


LAYOUTS = {
    "dashes": ("une pomme - une poire - des noix", "pomme poire noix"),
    "two with a dash": ("une pomme - une poire", "pomme poire"),
    "an adjective after a dash": ("un chat - un petit chien", "chat petit chien"),
    "numbered title": ("Liste 7\nmouton\npoule", "mouton poule"),
    "title on the same line": ("Liste 7 mouton poule", "mouton poule"),
    "title and subject": ("Liste n°12 : La ferme\nune vache\nun coq", "vache coq"),
    "title, dash and subject": ("Dictée 4 – L’automne\nfeuille\nvent", "feuille vent"),
    "dated title": ("CE1 - Semaine du 12 au 16 mai\nfleur, ﬂûte", "fleur flûte"),
    "title of its own": ("Les animaux de la ferme\nvache\npoule", "vache poule"),
    "short title": ("Les fruits\npomme\npoire", "pomme poire"),
    "title apart": ("Automne\n\nfeuille\nvent\npluie", "feuille vent pluie"),
    "instruction": ("Mots à apprendre pour lundi\nloup\nlune", "loup lune"),
    "sound": ("Le son [o]\nun bateau, un vélo, jaune", "bateau vélo jaune"),
    "title and colon": ("Mots de la semaine : « chat », école et cœur.", "chat école cœur"),
    "label and spaces": ("Animaux : chat chien lapin", "chat chien lapin"),
    "label and commas": ("La ferme : vache, poule", "vache poule"),
    "two numbered columns": (
        "1. lapin    3. semaine\n2. poule    4. canard",
        "lapin semaine poule canard",
    ),
    "two columns": ("le matin\tla nuit\nle soir\tun jour", "matin nuit soir jour"),
    "by day": ("Lundi : loup, lune\nMardi : nid\nJeudi 14 mars : le bois", "loup lune nid bois"),
    "under days": ("Lundi\nloup\nlune\nMardi\nnid", "loup lune nid"),
    "beside days": ("Lundi\tloup lune\nMardi - nid", "loup lune nid"),
    "a column a day": ("Lundi\tMardi\nloup\tnid\nlune\tbois", "loup nid lune bois"),
    "the days themselves": ("Lundi\nMardi\nMercredi\nla semaine", "lundi mardi mercredi semaine"),
    "the days in a row": ("lundi mardi jeudi", "lundi mardi jeudi"),
    "words of the classroom": ("la liste, une dictée, le nom\nun mot", "liste dictée nom mot"),
    "by class": (
        "Noms : un élève, le maïs\nVerbes : manger\nMots invariables : avec, dans",
        "élève maïs manger avec dans",
    ),
    "a heading and its words, then a class": (
        "Mots à apprendre : maison, jardin ; Verbes : courir, se laver",
        "maison jardin courir laver",
    ),
    "a heading, then a class": ("Liste 7 : Noms : chat, chien", "chat chien"),
    "a heading, then two classes": ("Liste 3 : Noms, Verbes : chat, courir", "chat courir"),
    "instructions": ("Pour jeudi\nchat\nchien\nÀ apprendre pour le 12 janvier", "chat chien"),
    "by class on one line": (
        "Noms : chat, chien Verbes : courir, sauter. Adjectifs : petit",
        "chat chien courir sauter petit",
    ),
    "under classes": ("NOMS\nchat\nLes verbes\ncourir\nAdjectifs :\npetit", "chat courir petit"),
    "gloss": ("hibou : oiseau nocturne", "hibou"),
    "glosses": (
        "un hibou : oiseau de nuit, aux grands yeux\nchat: félin\nla souris = petit rongeur",
        "hibou chat souris",
    ),
    "glosses on one line": ("hibou : oiseau nocturne ; loup : animal sauvage", "hibou loup"),
    "gloss after a dash": ("hibou – oiseau nocturne\nloup (animal des bois)", "hibou loup"),
    "articles alone apart": ("le loup la lune le nid le son", "loup lune nid son"),
    "gender marks": (
        "maison (n.f.)\njardin n. m.\ngrand adj.\nlivre nm",
        "maison jardin grand livre",
    ),
    "endings": (
        "genou(x), chou(x), un(e) ami(e), léger, -ère, petit/e",
        "genou chou ami léger petit",
    ),
    "plurals in brackets": ("un cheval (des chevaux)\nun œil (les yeux)", "cheval œil"),
    "both genders": ("petit / petite\nblanc → blanche", "petit petite blanc blanche"),
    "pronominal verbs": (
        "se laver, s’habiller, (se) lever, s'asseoir",
        "laver habiller lever asseoir",
    ),
    "conjugated": ("je chante, nous chantons, j’aime, ils ont", "chante chantons aime ont"),
    "small words": (
        "avec dans pour chez\nles des mes\nelle, une",
        "avec dans pour chez les des mes elle une",
    ),
    "sentence": (
        "Le petit chat boit du lait à l’ombre d’un arbre.",
        "petit chat boit lait ombre arbre",
    ),
    "et in words": ("poulet et etage,et jouet", "poulet étage jouet"),
    "spreadsheet": (
        "Mot\tNature\tDéfinition\nhibou\tnom\trapace\nvoler\tverbe\tplaner",
        "hibou voler",
    ),
    "csv": ('n°;mot;genre\n1;"hibou";masculin\n2;"lune";féminin', "hibou lune"),
    "one named column": ("mot\nhibou\nlune", "hibou lune"),
    "no header": ("hibou\tnom\toiseau de nuit\nvoler\tverbe", "hibou voler"),
    "title and sound": ("Dictée n°5 (CE1) : le son [ou]\nun loup / rouge", "loup rouge"),
    "title and first word": ("Liste 7 : mouton\npoule", "mouton poule"),
    "synonyms": ("content : heureux, joyeux\nfruits : pomme, poire", "content pomme poire"),
    "gloss with a comma": ("hibou : rapace, nocturne\nBonus : loup, nid", "hibou loup nid"),
    "gloss with an article": ("un hibou - un oiseau nocturne", "hibou"),
    "partitives": ("du pain du lait\ndu miel de la crème", "pain lait miel crème"),
    "the word mot": ("un mot\nune phrase", "mot phrase"),
    "other columns": ('mot,sens,remarque\nhibou,"rapace, oiseau",dur\nlune,astre,', "hibou lune"),
    "no columns": ("mot, phrase\ntexte, page", "mot phrase texte page"),
    "a subject with a preposition": ("Liste 12 : À la ferme\nvache\npoule", "vache poule"),
    "a sentence to dictate": ("chat\nlit\nPhrase : Le chat dort sur le lit.", "chat lit"),
    "the same under capitals": ("Chat\nLit\nPhrase : Maman lave le chat.", "chat lit"),
    "a sentence with no label": ("chat, lit\nLe chat dort sur le lit.", "chat lit"),
    "a theme and two words": ("Automne : feuille, vent", "feuille vent"),
    "examples": ("Hibou : Il chasse la nuit.\nLoup : Il vit en meute.", "hibou loup"),
    "a greeting": ("Chers parents,\nVoici les mots de jeudi.\nloup\nlune", "loup lune"),
    "a qualified title": ("Dictée flash n°8\nNoms : loup, lune", "loup lune"),
    "a label and a subject": ("Lexique : les émotions\nla joie\nla peur", "joie peur"),
    "markdown": ("# Automne\n* feuille\n* vent", "feuille vent"),
}


@pytest.mark.parametrize(("text", "words"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_list_is_read_as_teachers_lay_it_out(french, text, words):
    taken, left_out = reading(french, text)
    assert taken == words
    assert {reason for _, reason in left_out} <= {"heading", "note", "small_word"}


def weekly_lists():
    text = (Path(__file__).parent / "data" / "weekly-lists.txt").read_text(encoding="utf-8")
    return re.findall(r"(?s)(.*?)\n=> ([^\n]*)\n", re.sub(r"(?m)^#.*\n", "", text))


@pytest.mark.parametrize(("text", "words"), weekly_lists(), ids=lambda text: text[:12])
def test_a_weekly_list_gives_its_words_and_no_others(french, text, words):
    assert reading(french, text)[0] == words


def test_a_word_keeps_the_spelling_that_was_given(french):
    text = "le maïs, un ÉLÈVE, la côte, une pâte, la pêche, MUR, la tâche, fenetre"
    assert reading(french, text)[0] == "maïs élève côte pâte pêche mur tâche fenêtre"
    assert reading(french, "elève, cote")[0] == "élève cote"


def test_a_word_with_no_accents_is_a_headword_sooner_than_a_verb_form(french):
    text = "ELEVE, ELEVES, regle, MAIS, SALE, ECOLE, COTE"
    assert reading(french, text)[0] == "élève élèves règle mais sale école côté"


def test_all_that_is_set_aside_is_told_at_once(french):
    text = "Liste 2\nest-ce, à, cheval, Lyon, d’abord, pute, rital\ncôte, côté\nhibou : un rapace"
    assert reading(french, text) == (
        "cheval côte hibou",
        [
            ("Liste 2", "heading"),
            ("est-ce", "not_letters"),
            ("à", "too_short"),
            ("Lyon", "not_a_word"),
            ("d'abord", "not_letters"),
            ("pute", "crude"),
            ("rital", "crude"),
            ("côté", "same_letters"),
            ("un rapace", "note"),
        ],
    )


@pytest.mark.parametrize("name", ["pomme de terre", "un sac à dos", "le chef d'œuvre"])
@pytest.mark.parametrize("between", [", ", "\n", " - "])
def test_a_name_in_several_words_is_set_aside_whole(french, name, between):
    text = between.join(["carotte", name, "navet"])
    assert reading(french, text) == ("carotte navet", [(name, "not_letters")])


def test_forty_words_are_taken(french):
    keys = list(islice(french, 42))
    words = read_word_list(keys, french)
    assert list(words) == keys[:40]
    assert [(each.text, each.reason) for each in words.left_out] == [
        (key, "too_many") for key in keys[40:]
    ]


def test_a_text_past_the_limit_is_refused_unread(french, monkeypatch):
    assert reading(french, "chat" + "." * (MAX_LIST_LENGTH - 4)) == ("chat", [])
    monkeypatch.delattr("lexicon.word_list.parts")
    assert read_word_list(["chat" + "." * 16_000 + "a"], french) is Refusal.LIST_TOO_LONG
    assert read_word_list(repeat("chat"), french) is Refusal.LIST_TOO_LONG


@given(st.text("aeLl'é\u0301 \t\n,;:.-()[]#1") | st.text())
def test_any_text_has_a_reading(french, text):
    assert all(key in french for key in read_word_list([text], french))
