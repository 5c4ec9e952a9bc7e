"""The admin, as an operator with a phone uses it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.factory import NO_SOLUTION
from tests.support.sudoku import start
from tests.web.visitor import SCREENSHOTS

pytestmark = pytest.mark.browser

CREDENTIALS = {"username": "Keeper", "password": "nine green boxes"}


@pytest.fixture(scope="module")
def staff(served):
    if not served.api().post("/auth/login", json=CREDENTIALS).is_success:  # Another module may have made the account.
        served.api().post("/auth/register", json=CREDENTIALS).raise_for_status()
    return served.api(served.run("staff_token", "Keeper", "--promote").stdout.strip())


@pytest.fixture
def admin(visit, staff):
    me = visit("/rules")
    me.provokes("404")  # The admin has no icon.
    me.page.goto("/admin/")
    me.type({"Username:": CREDENTIALS["username"], "Password:": CREDENTIALS["password"]})
    me.press("Log in")
    me.sees("Operators")
    return me


def fits(admin, name):
    if SCREENSHOTS:
        admin.page.screenshot(path=Path(SCREENSHOTS) / f"admin-{name}.png")
    return admin.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def act_on_first_row(admin, action):
    admin.page.locator(".action-select").first.check()
    admin.page.locator("[name=action]").select_option(action)
    admin.press("Go")


def test_a_file_is_imported_and_one_that_is_too_large_is_not_sent(admin):
    admin.page.goto("/admin/puzzles/job/")
    admin.page.get_by_role("link", name="Import a file").click()
    admin.page.wait_for_url("**/import/")
    file = admin.page.get_by_label("Puzzle file")
    assert fits(admin, "import")

    file.set_input_files({"name": "big.txt", "mimeType": "text/plain", "buffer": b"0" * 11 * 2**20})
    expect(file).to_have_js_property("validationMessage", "This file is too large.")
    file.set_input_files({"name": "one.txt", "mimeType": "text/plain", "buffer": NO_SOLUTION.encode()})
    admin.press("Import")

    expect(admin.page.locator(".field-kind")).to_contain_text("Import")
    assert fits(admin, "job")


def test_a_double_click_orders_one_job_and_its_pages_follow_it(admin, staff):
    admin.page.goto("/admin/puzzles/job/add/")
    admin.type({"Count:": "9999999"})
    sent = admin.page.evaluate("""() => [1, 2].map(
      () => job_form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }))
    )""")
    assert sent == [True, False]
    job = staff.post("/ops/jobs", json={"level": 5, "count": 9_999_999}).json()
    admin.page.goto(f"/admin/puzzles/job/{job['id']}/change/")
    listing = admin.second_tab()
    listing.page.goto("/admin/puzzles/job/")
    listing.page.locator(".action-select").first.check()
    admin.provokes("ERR_FAILED")
    admin.page.route("**/change/", lambda route: route.abort(), times=1)

    staff.delete(f"/ops/jobs/{job['id']}").raise_for_status()

    expect(admin.page.locator(".field-state")).to_contain_text("Cancelled")
    expect(listing.page.locator(".field-state").first).to_have_text("Cancelled")
    expect(listing.page.locator(".action-select").first).to_be_checked()


def test_withdrawing_asks_first(admin, staff):
    def withdrawals():
        return len(staff.get("/ops/audit?action=withdraw_puzzle").json()["results"])

    before = withdrawals()
    admin.page.goto("/admin/puzzles/puzzle/")
    act_on_first_row(admin, "withdraw")
    admin.sees("This cannot be undone.")
    assert fits(admin, "withdraw")
    admin.follow("Keep them")
    admin.page.wait_for_load_state()
    assert withdrawals() == before

    act_on_first_row(admin, "withdraw")
    admin.press("Withdraw for good")

    admin.sees("Puzzles withdrawn: 1.")
    assert withdrawals() == before + 1


def test_renaming_keeps_a_ban_made_meanwhile_and_a_users_game_is_struck(admin, staff, served):
    player = served.guest()
    id = player.get("/me").json()["id"]
    start(player)
    admin.page.goto(f"/admin/accounts/user/{id}/change/")
    staff.patch(f"/ops/users/{id}", json={"banned": True}).raise_for_status()

    admin.type({"Username:": "Renamed by staff"})
    admin.press("Save")

    admin.sees("was changed successfully")
    expect(admin.page.get_by_label("Banned")).to_be_checked()
    admin.follow("Show their games (1)")
    act_on_first_row(admin, "strike")
    admin.sees("Games struck: 1.")
    assert fits(admin, "games")


def test_every_list_and_empty_form_fits_a_phone(admin):
    links = admin.page.locator("#content-main table a").evaluate_all("links => links.map(link => link.pathname)")

    assert len(links) > 10
    for path in links:
        assert admin.page.goto(path).ok
        assert fits(admin, "-".join(path.strip("/").split("/")[2:])), path
