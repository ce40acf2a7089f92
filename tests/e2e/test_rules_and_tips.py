from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen


def traced(example):
    return example.locator("[data-step]").evaluate_all(
        "dice => dice.sort((a, b) => a.dataset.step - b.dataset.step).map(die => die.textContent)"
    )


def test_an_example_traces_the_word_picked_and_a_riddle_waits_to_be_unfolded(devices, site):
    tab = devices.phone(site).visit("/regles")
    example = tab.page.locator(".example")
    example.get_by_text("pointé").tap()
    expect(example.locator(".board")).to_have_attribute("data-tone", "duplicate")
    assert traced(example) == list("POINTE")
    expect(tab.page.locator(".rating-scale li")).to_have_count(5)
    inspect_screen(tab)

    tab.follow("Lire les astuces")
    expect(tab.dice).to_have_count(8 * 16)
    riddle = tab.page.locator(".example").last
    assert traced(riddle) == []
    riddle.get_by_text("Voir la réponse").tap()
    tab.until(lambda: traced(riddle) == list("JARDIN"))
    inspect_screen(tab)
