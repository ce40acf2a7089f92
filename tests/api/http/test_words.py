from tests.support.visitor import code


def test_anyone_may_look_a_word_up(site):
    word = site.get("/api/v1/words/Turent").json()
    assert (word["key"], word["verdict"], word["points"]) == ("TURENT", "accepted", 3)
    assert [each["lemma"] for each in word["definitions"]] == ["taire"]
    assert site.get("/api/v1/words/pute").json()["crude"]
    assert site.get("/api/v1/words/et/ou").json()["verdict"] == "not_letters"
    assert code(site.get("/api/v1/words/" + "a" * 65)) == (400, "bad_request")


def test_a_words_page_gives_the_ruling_the_form_and_the_credit(site):
    page = site.get("/mot/turent.").text
    for part in ("Ce mot compte", "3&nbsp;points", "passé simple de <i>taire</i>", "CC BY-SA"):
        assert part in page
    assert 'href="https://fr.wiktionary.org/wiki/taire"' in page


def test_a_refused_words_page_says_why_and_keeps_text_as_text(site):
    assert "<i>Lyon</i> est un nom propre" in site.get("/mot/lyon").text
    assert "trait d’union" in site.get("/mot/peut-être").text
    assert "<script>" not in site.get("/mot/<script>-a").text


def test_the_search_form_leads_to_the_words_page(site):
    assert "<h1>été</h1>" in site.get("/mot", params={"mot": " ete "}).text
    assert "Ce mot compte-t-il" in site.get("/mot/", params={"mot": ".."}).text


def test_a_word_is_shown_as_it_was_asked_for(site):
    assert "<h1>côte</h1>" in site.get("/mot/côte").text
    assert 'href="/mot"' in site.get("/").text


def test_a_model_written_sense_says_so_and_is_not_credited_to_the_wiktionnaire(site):
    [definition] = site.get("/api/v1/words/mouchoir").json()["definitions"]
    page = site.get("/mot/mouchoir").text
    assert definition["model_written"]
    assert ("rédigée par une IA" in page, "CC BY-SA" in page) == (True, False)
