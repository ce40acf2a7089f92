"""Training on one's own words, on one's own dice, and on the words that one keeps missing."""

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen

PASTE = """(cell, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def test_a_pasted_list_is_read_and_ticked_off_and_its_rest_gets_a_grid(devices, crowded_site):
    tab = devices.phone(crowded_site, crowded_site.player()).visit("/entrainement")
    dialog = tab.page.get_by_role("dialog")
    tab.press("Avec tes mots")
    dialog.get_by_role("textbox").fill("Liste 3\nle maïs; ecole\nLyon\nturent, extraordinairement")
    expect(dialog.locator(".left-out q")).to_have_text(["Liste 3", "Lyon"])
    inspect_screen(tab)
    tab.press("Créer la grille")
    expect(tab.page.locator(".asked .chip")).to_have_text(["maïs", "école", "turent"])

    tab.enter("turent")
    expect(tab.heading("À trouver 1/3")).to_be_visible()
    tab.finds.first.tap()
    expect(dialog).to_contain_text("3e personne du pluriel, passé simple de taire")
    expect(dialog.get_by_role("listitem")).to_have_count(3)
    inspect_screen(tab)
    tab.press("Fermer")
    tab.finish()
    expect(tab.heading("1 sur 3 dans ta liste")).to_be_visible()
    tab.press("Une grille pour la suite")
    expect(dialog.locator(".chip")).to_have_text(["extraordinairement"])


def test_a_typed_grid_leaves_words_to_revise_which_are_riddles_until_found(devices, crowded_site):
    player = crowded_site.player()
    tab = devices.desktop(crowded_site, player).visit("/entrainement")
    cells = tab.page.locator(".typed-grid input")
    tab.press("Avec tes dés")
    cells.nth(3).evaluate(PASTE, "a;b;c;d;e\r\n" * 5)
    expect(cells).to_have_count(25)
    tab.page.get_by_label("Grande grille").uncheck()
    cells.first.focus()
    tab.page.keyboard.type("plasoinrutécedmx")
    tab.page.keyboard.press("Backspace")
    tab.page.keyboard.type("i")
    tab.page.get_by_label("Grande grille").check()
    cells.first.press("Enter")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Il reste 9 cases à remplir.")
    tab.page.get_by_label("Grande grille").uncheck()
    cells.last.focus()
    inspect_screen(tab)
    tab.page.keyboard.press("Enter")
    expect(tab.dice).to_have_text(list("PLASOINRUTECEDMI"))
    tab.enter("plio")
    expect(tab.page.locator(".verdict a")).to_have_attribute("href", "/mot/plio")
    tab.finish()

    listed = tab.visit("/profil").page.locator(".study-list li")
    expect(listed).to_have_count(12)
    expect(listed.first.locator(".sense")).not_to_be_empty()
    first = player.get("/api/v1/me/revision").json()["words"][0]
    tab.press("Ta grille de révision")
    expect(tab.page.locator(".clue")).to_contain_text(f"{len(first['key'])} lettres")
    expect(tab.page.locator(".asked")).not_to_contain_text(first["display"])
    tab.enter(first["key"])
    expect(tab.page.locator(".asked .ticked")).to_contain_text(first["display"])

    tab.page.set_viewport_size({"width": 390, "height": 720})
    riddle = tab.page.locator(".riddle").last
    riddle.click()
    initial, length = riddle.inner_text()[0], len(riddle.inner_text())
    tab.press("Indice")
    expect(tab.page.locator(".hint")).to_contain_text(f"part de ce {initial}")
    tab.press("Indice")
    expect(tab.page.locator(".hint")).to_contain_text(f"{length}\xa0lettres")
    for part in (riddle, tab.page.locator(".clue")):
        expect(part).to_be_in_viewport(ratio=0.99)
    inspect_screen(tab)
    tab.visit("/profil")
    expect(listed).to_have_count(12)
    expect(listed.locator("b").get_by_text(first["display"], exact=True)).to_have_count(0)
