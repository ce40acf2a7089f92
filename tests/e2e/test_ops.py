"""The operator's pages, on a site whose worker is a process apart."""

import re

import pytest
from playwright.sync_api import expect
from sqlalchemy import update

from infra.commands.settlement_retries import MAX_TRIES
from infra.store.tables import backoffs
from tests.e2e.inspection import inspect_screen
from tests.support.clock import SECOND
from tests.support.site import Site
from tests.support.store import failing_settlement, open_store

TOKEN = "the ops token"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("ops"), ops_token=TOKEN) as site:
        site.copy_stock()
        site.lone_worker = site.worker()
        site.web()
        site.wait_until_ready()
        yield site


def log_in(tab, path, token=TOKEN):
    page = tab.visit(path).page
    page.get_by_label("Ops token").fill(token)
    page.keyboard.press("Enter")
    return page


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def start_training(player):
    return player.post("/api/v1/rounds", json={"mode": "training"}).json()["round_id"]


def row(page, text):
    return page.get_by_role("row").filter(has_text=text)


def test_logging_in_leads_to_the_page_asked_for_and_so_does_a_session_that_ends(devices, site):
    devices.expect_error("status of 401")
    tab = devices.phone(site)
    page = log_in(tab, "/ops/rounds?mode=ghost", "a guess")
    expect(page.get_by_role("alert")).to_have_text("This is not the ops token.")
    inspect_screen(tab)
    log_in(tab, "/ops/login")
    expect(page.get_by_text("No round matches.")).to_be_visible()
    expect(page.get_by_label("Mode")).to_have_value("ghost")
    inspect_screen(tab)
    page.context.clear_cookies()
    expect(page.get_by_label("Ops token")).to_be_visible()
    log_in(tab, "/ops/login")
    expect(page).to_have_url("/ops/rounds?mode=ghost")
    # Such a page is another site's, as a mail reader is.
    page.goto(f"data:text/html,<a href='{site.url}/ops'>An alert</a>")
    page.get_by_role("link").click()
    expect(page).to_have_url("/ops")
    press(page, "Log out")
    expect(page.get_by_label("Ops token")).to_be_visible()
    assert page.request.get("/metrics").status == 401


def test_without_a_worker_a_round_turns_overdue_and_with_one_the_backlog_drains(devices, site):
    tab, ana = devices.desktop(site), site.player()
    page = log_in(tab, "/ops")
    health, overdue = page.get_by_label("Health"), page.get_by_role("link", name="overdue")
    site.lone_worker.stop()
    round_id, _ = start_training(ana), start_training(ana)
    site.clock.advance(6 * SECOND)
    expect(health).to_contain_text(re.compile(r"1 round is unsettled .*: no worker is running"))
    expect(overdue.locator("b")).to_have_text("1")
    expect(row(page, round_id)).to_contain_text("Overdue")

    # The line counts seconds, around the selection and beside the focus.
    retry, line = page.get_by_role("button", name="Retry"), health.get_by_role("heading")
    retry.focus()
    line.evaluate("({childNodes: [,, t]}) => getSelection().setBaseAndExtent(t, 1, t, 6)")
    before = line.text_content()
    site.clock.advance(SECOND)
    expect(line).not_to_have_text(before)
    expect(retry).to_be_focused()
    assert page.evaluate("String(getSelection())") == "round"
    inspect_screen(tab)

    site.lone_worker = site.worker()
    expect(overdue.locator("b")).to_have_text("0")
    expect(row(page, round_id)).to_be_hidden()
    expect(health).not_to_contain_text("worker")

    settlements = page.get_by_role("slider", name="Settlements")
    expect(settlements).to_have_attribute("aria-valuetext", re.compile("In all: Settled [1-9]"))
    settlements.hover(position={"x": 1, "y": 20})
    expect(page.locator(".readout").first).to_have_text(re.compile(r"\d\d:\d\dp50 –p95 –p99 –"))
    settlements.press("ArrowRight")
    expect(settlements).to_have_attribute("aria-valuenow", "1")
    page.get_by_role("link", name="Week").click()
    expect(settlements).to_have_attribute("aria-valuemax", "83")


def test_a_failed_settlement_shows_its_error_and_is_retried_from_the_page(devices, site):
    tab, ana = devices.phone(site), site.player("W" * 24)
    page, round_id = log_in(tab, "/ops"), start_training(ana)
    with open_store(site.folder) as store:
        with failing_settlement(store, round_id):
            ana.post(f"/api/v1/rounds/{round_id}/finish")
            expect(page.get_by_label("Health")).to_contain_text("the ink ran out")
            page.get_by_role("link", name="Open the round").tap()
            expect(row(page, "#1")).to_contain_text(re.compile("Failed.*the ink ran out"))
            park(store, round_id)
            expect(page.get_by_label("Trouble")).to_contain_text("is parked")
        inspect_screen(tab)
    press(page, "Retry")
    expect(page.locator(".round-summary")).to_contain_text("Settled")
    expect(page.get_by_label("Trouble")).to_be_hidden()
    expect(row(page, ana.nickname)).to_be_visible()
    inspect_screen(tab)
    site.clock.advance(1)
    press(page, "Verify")
    expect(page.get_by_role("status")).to_have_text("The round matches its events.")
    page.get_by_role("link", name="Audit log").tap()
    expect(row(page, round_id)).to_contain_text(["Verify", "Retry"])
    inspect_screen(tab)


def park(store, round_id):
    """Skip the half minute of back-off. From here on, only a retry can settle the round."""
    with store.database.write() as connection:
        connection.execute(
            update(backoffs).filter_by(round_id=round_id).values(tries=MAX_TRIES, due_at=0)
        )


def test_a_notice_is_shown_as_text_and_waits_for_the_end_of_a_round(devices, site):
    text = "Le jeu <b>redémarre</b> à midi."
    player = devices.phone(site).visit("/entrainement")
    player.press("Grille 4×4")
    expect(player.field).to_be_enabled()
    operator = devices.phone(site)
    page = log_in(operator, "/ops/notice")
    page.get_by_label("Text").fill(text)
    press(page, "Show to players")
    expect(page.get_by_text("Until you clear it.")).to_be_visible()
    inspect_screen(operator)

    notice = player.page.locator(".operator-notice")
    expect(notice).to_have_text(text)
    expect(notice).to_be_hidden()
    player.finish()
    expect(notice).to_be_visible()
    expect(devices.phone(site).visit("/mentions-legales").page.get_by_text(text)).to_be_visible()
    site.clock.advance(1)
    press(page, "Clear")
    expect(notice).to_have_count(0)
