"""The site as an app on a phone: offline, across an upgrade, and with its sounds."""

from playwright.sync_api import expect

from api.site_status import build_id
from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import SOLUTION
from tests.support.clock import SECOND

STORED_PATHS = """async () => {
    await navigator.serviceWorker.ready;
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
}"""
OLDER_UNTIL_RELOADED = """if (!sessionStorage.loaded) {
    sessionStorage.loaded = true;
    document.addEventListener("readystatechange", () => {
        document.querySelector("meta[name=build]").content = "old";
    });
}"""
RECORD_FEEDBACK = """
    window.felt = { notes: 0, vibrations: [] };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { felt.notes++; start.call(this, at); };
    navigator.vibrate = (pattern) => felt.vibrations.push(pattern);
"""


def test_offline_any_page_says_so_and_comes_back_with_the_network(devices, site):
    devices.expect_error("ERR_INTERNET_DISCONNECTED")
    tab = devices.phone(site, disposable=True, service_workers="allow").visit("/regles")
    tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    tab.visit("/astuces")
    offline_only = [
        "/hors-ligne",
        "/static/offline.css",
        "/static/offline.js",
        "/static/favicon.svg",
    ]
    assert sorted(tab.page.evaluate(STORED_PATHS)) == sorted(offline_only)

    tab.page.context.set_offline(True)
    tab.visit("/astuces")
    expect(tab.heading("Pas de connexion")).to_be_visible()
    expect(tab.page.locator(".notice")).to_have_css("text-align", "center")
    inspect_screen(tab)
    tab.page.context.set_offline(False)
    expect(tab.page).to_have_title("Astuces · Chasse aux mots")


def open_as_an_older_build(tab, path):
    tab.fake_timers()
    tab.page.add_init_script(OLDER_UNTIL_RELOADED)
    return tab.visit(path).page.locator("meta[name=build]")


def wait_for_the_new_build(tab, build):
    def has_reloaded():
        tab.page.clock.fast_forward(10_000)
        return build.get_attribute("content") == build_id()

    tab.until(has_reloaded)


def test_an_older_page_reloads_after_its_round_and_not_during_it(devices, site):
    player = site.player()
    assert player.post("/api/v1/rounds", json={"mode": "training"}).ok
    tab = devices.phone(site, player)
    build = open_as_an_older_build(tab, "/entrainement")
    expect(tab.field).to_be_enabled()
    tab.page.clock.fast_forward(60_000)
    tab.enter("zzz")
    expect(tab.verdict).not_to_be_empty()
    expect(build).to_have_attribute("content", "old")

    tab.finish()
    wait_for_the_new_build(tab, build)
    expect(tab.page.locator(".results")).to_be_visible()


def test_sounds_and_vibrations_are_off_until_turned_on_and_then_stay_on(devices, site):
    tab = devices.phone(site)
    tab.page.add_init_script(RECORD_FEEDBACK)
    tab.play().swipe(SOLUTION["MOT"].path)
    expect(tab.score).to_have_text("1")
    assert tab.page.evaluate("felt") == {"notes": 0, "vibrations": []}

    tab.press("Sons et vibrations")
    tab.until(lambda: tab.page.evaluate("felt.notes"))
    with tab.page.expect_response("**/sounds.js"):
        tab.play()
    tab.field.tap()
    tab.until(lambda: tab.field.fill("p") or tab.page.evaluate("felt.notes"))
    tab.enter("porte")
    expect(tab.score).to_have_text("3")
    assert tab.page.evaluate("felt.vibrations")[-2:] == [[6], [25]]


def test_the_last_five_seconds_tick_and_the_end_is_felt(own_site, devices):
    tab = devices.phone(own_site)
    tab.page.add_init_script(RECORD_FEEDBACK)
    tab.play().press("Sons et vibrations")
    tab.until(lambda: tab.page.evaluate("felt.vibrations"))
    ends_at = own_site.player().join_arena()["ends_at"]
    for left in range(7, -1, -1):
        own_site.clock.time = ends_at - left * SECOND
        expect(tab.timer).to_have_text(f"0:0{left}")
    assert tab.page.evaluate("felt.vibrations")[1:] == [[15]] * 5 + [[200]]
