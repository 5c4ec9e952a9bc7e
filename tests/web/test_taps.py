"""Taps and keys that must cost nothing, and what has been paid for."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.servers import wait_for
from tests.support.sudoku import solve, solving_moves
from tests.support.sudoku_moves import wrong

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(("joker", "points"), [("Tip", 1750), ("Variants", 1500), ("Coach", 1600)])
def test_a_double_tap_pays_for_a_joker_once(visit, joker, points):
    me = visit()
    me.start_single(1)

    me.double_tap(me.button(joker), between=me.saved_game)

    assert me.saved_game()["board"]["points"] == points
    me.button(joker).click(force=True)
    me.sees("already shows this")
    assert me.saved_game()["board"]["points"] == points


def test_variants_are_sold_again_once_they_are_out_of_date(visit):
    me = visit()
    givens = me.start_single(2)
    me.press("Variants")
    me.fill_in(givens, me.empty_cells()[:12])

    me.press("Variants")

    me.has_points(3000)


def test_a_double_tap_on_resume_does_not_reach_the_board(visit):
    me = visit()
    givens = me.start_single(2)
    me.pick(5)
    me.press("Pause")

    me.double_tap(me.button("Resume"))

    expect(me.page.locator(".veil")).to_be_hidden()
    expect(me.page.get_by_text("given, and locked")).to_have_count(0)
    assert me.saved_game()["board"]["digits"] == givens


def test_a_double_tap_on_the_last_cell_presses_nothing_on_the_card_that_covers_it(visit):
    me = visit()
    givens = me.start_single(1)
    game = me.saved_game()
    last, *others = solving_moves(givens, 1)
    me.plays_elsewhere(game, *others)
    expect(me.cells.nth(others[-1]["cell"])).to_have_text(str(others[-1]["digit"]))
    me.pick(last["digit"])
    cover_all = "button => Object.assign(button.style, {position: 'absolute', inset: 0})"

    me.double_tap(me.cells.nth(last["cell"]), between=lambda: me.button("New game").evaluate(cover_all))

    me.sees("Solved!")
    assert me.saved_game()["id"] == game["id"]


def test_quick_taps_on_neighbouring_cells_both_count(visit):
    me = visit()
    givens = me.start_single(3)
    cell = next(one for one in me.empty_cells() if one % 9 < 8 and givens[one + 1] == "0")
    me.press("Notes")
    me.pick(4)
    me.page.evaluate("window.hurried = true")

    me.cells.nth(cell).click(position={"x": 30, "y": 15})
    me.cells.nth(cell + 1).click(position={"x": 5, "y": 15})

    assert me.saved_game()["board"]["notes"] == {str(cell): [4], str(cell + 1): [4]}


def test_neither_enter_nor_a_tap_with_notes_on_steps_a_digit_up(visit):
    me = visit()
    givens = me.start_single(2)
    first, second, *_ = me.empty_cells()
    solution, keys = solve(givens), me.page.keyboard
    me.cells.nth(first).click()
    me.pick(int(solution[first]) % 9 + 1)

    keys.press(solution[first])
    keys.press("Enter")
    me.cells.nth(second).click()
    me.button("Tip").focus()
    keys.press(solution[second])
    keys.press("Enter")
    me.press("Notes")
    me.cells.nth(first).click()

    board = me.saved_game()["board"]
    assert (board["digits"][first], board["digits"][second]) == (solution[first], solution[second])
    assert board["points"] == 4000


def test_a_double_tap_steps_once_and_no_tap_steps_where_there_are_lives(visit):
    me = visit()
    givens = me.start_single(2)
    cell = givens.index("0")
    me.write(1, cell)
    me.pick(None)
    me.double_tap(me.cells.nth(cell))
    assert me.saved_game()["board"]["digits"][cell] == "2"

    me.open("/").page.get_by_role("radio", name="Three mistakes").check()
    givens = me.start_single(3)
    slip = wrong(me.saved_game())
    me.write(slip["digit"], slip["cell"])
    me.pick(None)
    me.cells.nth(slip["cell"]).click(click_count=3)
    me.press("Reveal")
    board = me.saved_game()["board"]
    assert (board["digits"][slip["cell"]], board["lives"]) == (solve(givens)[slip["cell"]], 2)


def test_a_coach_that_later_digits_have_cleared_is_shown_all_the_same(visit):
    me = visit()
    me.provokes("net::ERR_FAILED")
    givens = me.start_single(2)
    game, held = me.saved_game(), []
    me.page.route("**/moves", lambda route: held.append(route), times=1)
    me.press("Tip")
    me.button("Tip").click(force=True)
    me.sees("This joker is on its way.")
    wait_for(lambda: me.page.evaluate("true") and held, what="the request")  # Routes run only during a call.
    held[0].continue_()
    me.sees("only one digit fits")

    me.page.route("**/moves", lambda route: route.abort())
    me.press("Coach")
    me.fill_in(givens, me.empty_cells()[-2:])
    me.sees("kept for later")
    me.page.reload()
    me.sees("kept for later")
    me.page.unroute("**/moves")

    assert me.saved_game()["board"]["coach"] is None
    advice = me.api.get(f"/games/{game['id']}/jokers").json()["results"][-1]["result"]
    me.sees(advice["steps"][0]["text"])
    me.has_points(3350)
    me.write(0 if me.digits()[advice["cell"]] != "0" else advice["digit"], advice["cell"])
    expect(me.page.locator(".lesson")).to_have_count(0)


@pytest.mark.parametrize("ruleset", ["Classic", "Three mistakes"])
def test_a_short_phone_shows_the_tools_the_coach_and_a_lost_connection(visit, ruleset):
    me = visit(viewport={"width": 360, "height": 640})
    me.provokes("net::ERR_INTERNET_DISCONNECTED")
    me.page.get_by_role("radio", name=ruleset).check()
    me.page.get_by_role("region", name="Daily puzzle").get_by_role("button").nth(1).click()
    me.saved_game()

    def all_in_view(*selectors):
        for part in me.page.locator(", ".join([".hud", ".board", ".tool", *selectors])).all():
            expect(part).to_be_in_viewport(ratio=0.99)

    boxes = [button.bounding_box() for button in me.page.locator(".hud .round").all()]
    assert [min(box["width"], box["height"]) for box in boxes] == [44] * 3
    assert boxes[2]["x"] - boxes[1]["x"] > 44
    me.page.context.set_offline(True)
    me.sees("No connection.")
    all_in_view(".offline")
    me.inspect(f"short-offline-{ruleset}")
    me.page.context.set_offline(False)
    me.press("Coach")
    me.sees(re.compile(r"r\dc\d"))
    all_in_view(".lesson")
    me.inspect(f"short-coach-{ruleset}")

    me.page.context.set_offline(True)
    me.sees("No connection.")
    me.page.locator(".lesson").evaluate("card => card.style.minHeight = '300px'")  # As a chain makes it.
    all_in_view(".offline")
    me.page.locator(".tool").first.click(trial=True)
    me.inspect(f"short-long-coach-{ruleset}")
    me.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    card, tools = (me.page.locator(part).bounding_box() for part in (".lesson", ".tools"))
    assert 0 < card["y"] < card["y"] + card["height"] <= tools["y"]


def test_a_dropped_second_tap_selects_no_text(visit):
    me = visit("/rules")
    link = me.page.get_by_role("link", name="SUch DOch KUrz")
    box = link.bounding_box()
    me.page.mouse.click(box["x"] + 40, box["y"] + 10)
    me.sees("Catch tiles")
    me.page.evaluate("document.querySelector('.screen nav').replaceChildren('Some words '.repeat(30))")
    me.page.evaluate("window.hurried = true")

    me.page.mouse.down(click_count=2)
    me.page.mouse.up(click_count=2)

    assert me.page.evaluate("getSelection().toString()") == ""


def test_a_screen_that_is_being_left_takes_no_tap(visit):
    """The browser may deliver a tap between the change of address and its `hashchange`, which is held back here."""
    me = visit()
    me.page.add_init_script("addEventListener('hashchange', (event) => event.stopImmediatePropagation(), {once: true})")
    me.page.reload()
    started = []
    me.page.on("request", lambda sent: sent.method == "POST" and "/games?" in sent.url and started.append(sent))
    level = me.page.get_by_role("region", name="Single game").get_by_role("button").first

    me.double_tap(level, between=lambda: me.page.wait_for_url("**/#/games/*"))
    me.page.evaluate("dispatchEvent(new HashChangeEvent('hashchange', {oldURL: location.href}))")

    me.saved_game()
    assert len(started) == 1
