import re

import pytest

from infra.errors import SetupError
from infra.settings import Settings
from tests.support.app import app_on
from tests.support.store import open_store

HOST = {
    "publisher": "Les <b>Mots</b> & Cie, 1 rue des Dés",
    "publication_director": "Zoé Martin",
    "contact": "jeu@example.org",
    "hosting_provider": "Nuage SAS",
}


def pages(folder, **settings):
    """The text of each page that the home page's footer links to."""
    with open_store(folder) as store:
        client = app_on(store, **settings).test_client()
        links = re.findall('href="([^"]+)"', client.get("/").text.partition("<footer")[2])
        return [client.get(link).text for link in links]


def test_the_operator_s_details_are_shown_as_text(tmp_path):
    notice, privacy, credits = pages(tmp_path, retention_days=30, **HOST)
    for page in (notice, privacy):
        assert "Les &lt;b&gt;Mots&lt;/b&gt; &amp; Cie, 1 rue des Dés" in page
        assert 'href="mailto:jeu@example.org"' in page
    assert re.search("Zoé Martin.*Nuage SAS", notice, re.S)
    assert "renseigné" not in notice
    assert "30\N{NO-BREAK SPACE}jours" in privacy
    assert re.search("Grammalecte.*MPL-2.0.*Robyn Speer.*by-sa/4.0", credits, re.S)


@pytest.mark.parametrize("library", ["socket.io-client", "@socket.io/component-emitter", "uplot"])
def test_a_bundled_library_is_credited_and_its_licence_is_served(tmp_path, library):
    with open_store(tmp_path) as store:
        client = app_on(store).test_client()
        credits = client.get("/credits").text
        link = re.search(r'href="([^"]*licenses\.txt[^"]*)"', credits)[1]
        licences = client.get(link, buffered=True).text
    assert f"{library}</span> (MIT)" in credits
    notice = licences.partition(f"# {library}\n")[2].partition("\n# ")[0]
    assert re.search("Copyright.*Permission is hereby granted", notice, re.S)


def test_details_that_are_not_set_are_said_to_be_missing(tmp_path):
    notice, privacy, _ = pages(tmp_path)
    assert "Coordonnées non renseignées" in notice
    assert "n’a pas indiqué son nom" in privacy
    assert not re.search("None|mailto", notice + privacy)
    assert pages(tmp_path, contact=HOST["contact"])[0].count("Non renseigné") == 3


def test_a_contact_that_is_no_e_mail_address_stops_the_start(monkeypatch):
    monkeypatch.setenv("CHASSE_CONTACT", "01 23 45 67 89")
    with pytest.raises(SetupError, match="CHASSE_CONTACT: not an e-mail"):
        Settings.load()
