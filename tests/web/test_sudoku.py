import re

import pytest
from playwright.sync_api import expect

from puzzles.engine.path import steps
from puzzles.grid import PEERS, candidates
from tests.support.servers import wait_for
from tests.support.sudoku import finish_level, move, solve, solving_moves

pytestmark = pytest.mark.browser


def clashing_digit(digits, cell):
    return next(digits[peer] for peer in PEERS[cell] if digits[peer] != "0")


def test_a_campaign_level_with_a_collision_a_correction_and_both_jokers(visit):
    me = visit("/campaign")
    givens, (first, second, *_) = me.digits(), me.empty_cells()
    solution = solve(givens)
    expect(me.page.locator("[role=gridcell][aria-readonly=true]")).to_have_count(81 - givens.count("0"))
    expect(me.button("Coach")).to_have_count(0)
    eraser, one, board = (part.bounding_box() for part in (me.button("Eraser"), me.button("1"), me.cells.first))
    assert eraser["x"] < one["x"]
    assert one["y"] < board["y"]
    assert min(one["width"], one["height"]) >= 44
    expect(me.button("Variants")).to_be_in_viewport(ratio=1)

    me.write(clashing_digit(givens, first), first)
    me.has_points(1950)
    me.sees("Collision −50")
    expect(me.cells.nth(first)).to_have_accessible_name(re.compile("collides"))
    me.inspect("collision")
    me.write(solution[second], second)
    me.sees("First change one of the colliding digits.")
    assert me.digits()[second] == "0"

    me.write(solution[first], first)
    me.has_points(1850)
    me.sees("Correction −100")
    expect(me.page.locator("[aria-invalid=true]")).to_have_count(0)

    me.press("Tip")
    me.has_points(1600)
    expect(me.cells.nth(me.saved_game()["board"]["tip"]["cell"])).to_have_accessible_name(re.compile("tip"))
    me.press("Variants")
    me.has_points(1100)
    expect(me.cells.nth(second)).to_have_text("".join(map(str, candidates(me.digits(), second))))
    me.inspect("jokers")

    me.fill_in(givens, me.empty_cells())
    me.sees("Level 1 solved")
    game = me.saved_game()
    assert (game["level"], game["score"], game["status"]) == (2, 1100, "paused")
    me.inspect("level-solved")
    me.press("On to level 2")
    me.has_points(4000)
    assert me.digits() == game["board"]["givens"]
    expect(me.cells.and_(me.page.locator(":focus"))).to_have_count(1)
    me.sees("Score 1,100")
    me.inspect("second-level")
    me.press("Pause")
    me.sees("The clock has stopped.")
    me.press("Resume")

    me.follow("Back")
    me.sees("Continue level 2")
    wait_for(lambda: me.api.get(f"/games/{game['id']}").json()["status"] == "paused", what="the pause")
    me.inspect("home")
    me.open("/campaign").has_points(4000)
    assert me.page.url.endswith(game["id"])
    assert me.saved_game()["status"] == "active"


def test_a_campaign_that_another_device_plays_on_ends_with_its_bonus(visit):
    me = visit("/campaign")
    game, api = me.saved_game(), me.api
    for _ in range(4):
        game = finish_level(api, game)
    last, *others = solving_moves(game["board"]["givens"], 5)
    me.plays_elsewhere(game, *others)
    expect(me.cells.nth(others[-1]["cell"])).to_have_text(str(others[-1]["digit"]))

    me.write(last["digit"], last["cell"])

    game = me.saved_game()
    assert game["speed_bonus"] > 0
    me.sees("Solved!")
    me.sees(f"{game['score']:,}")
    me.inspect("campaign-end")
    me.follow("Leaderboard")
    expect(me.page.get_by_role("row").filter(has_text="You")).to_contain_text(f"{game['score']:,}")


def test_keyboard_notes_stepping_up_and_pause(visit):
    me = visit()
    givens = me.start_single(5)
    cell = next(one for one in me.empty_cells() if len(candidates(givens, one)) > 1)
    keys, here = me.page.keyboard, me.cells.nth(cell)
    for key in ["ArrowDown"] * (1 + cell // 9) + ["ArrowRight"] * (cell % 9):  # The first press enters the board.
        keys.press(key)
    expect(here).to_be_focused()

    for key in "Shift+Digit2", "n", "7", "4", "4", "n":
        keys.press(key)
    expect(here).to_have_accessible_name(re.compile("empty, notes 2 7$"))
    digit = str(candidates(givens, cell)[0])
    keys.press(digit)
    expect(here).to_have_text(digit)
    keys.press("Backspace")
    expect(here).to_have_text("27")
    me.has_points(9900)

    me.press("Notes")
    me.write(5, cell)
    expect(here).to_have_text("257")
    me.press("Notes")
    me.write(9, cell)
    me.pick(None)
    here.click()
    expect(here).to_have_text("1")
    me.write(0, cell, cell)
    expect(here).to_have_text("")
    me.write(1, re.search("[1-9]", givens).start())
    me.sees("given, and locked")

    keys.press("p")
    me.sees("The clock has stopped.")
    expect(me.page.locator(".grid")).to_have_text("")
    game = me.saved_game()
    assert (game["status"], game["board"]["digits"], game["board"]["notes"]) == ("paused", givens, {})
    me.has_points(game["board"]["points"])
    me.inspect("pause")
    keys.press("Enter")
    assert me.digits() == givens


def test_the_coach_giving_up_and_the_review(visit):
    me = visit()
    givens = me.start_single(4)
    solution = solve(givens)
    cell = next(one for one in me.empty_cells() if len(candidates(givens, one)) > 1)
    wrong = next(digit for digit in candidates(givens, cell) if str(digit) != solution[cell])
    name = f"r{cell // 9 + 1}c{cell % 9 + 1}"

    me.write(wrong, cell)
    me.press("Coach")
    me.sees(f"The digit in {name} is wrong.")
    expect(me.cells.nth(cell)).to_have_accessible_name(re.compile("wrong"))
    me.write(0, cell)

    # Play on to where the next digit takes more than one step, if this puzzle has such a place.
    game = me.saved_game()
    placed = []
    for step in steps(givens):
        if step.cell is None:
            break
        placed.append(move("place", 4, cell=step.cell, digit=step.digit))
    if placed := placed[: givens.count("0") - 1]:
        me.plays_elsewhere(game, *placed)
        expect(me.cells.nth(placed[-1]["cell"])).to_have_text(str(placed[-1]["digit"]))
    me.press("Coach")
    me.has_points(7100)
    coach = me.saved_game()["board"]["coach"]
    for index, step in enumerate(coach["steps"]):
        if index:
            me.press("Next step")
        me.sees(step["text"])
        expect(me.page.get_by_role("gridcell", name="part of this step")).to_have_count(len(set(step["cells"])))
        if not index:
            me.inspect("coach")
    expect(me.cells.nth(coach["cell"])).to_have_text(str(coach["digit"]))
    for removal in (one for step in coach["steps"] for one in step["removes"]):
        expect(me.cells.nth(removal["cell"])).to_have_accessible_name(re.compile(f"ruled out.* {removal['digit']}"))

    me.press("Give up")
    me.inspect("question")
    me.agree("Cancel")
    assert me.saved_game()["status"] == "active"
    me.press("Give up")
    me.agree("Give up")
    me.sees("You gave up")
    me.follow("Review")
    me.sees(f"you wrote {wrong} in {name}, where the {solution[cell]} belongs")
    expect(me.page.locator(".lines .cost")).to_have_text(["−400", "−100", "−400"])
    expect(me.page.locator(".lines li").nth(1)).to_contain_text("Correction")
    assert me.digits() == givens
    me.press("Next step")
    me.inspect("review")
    me.page.get_by_role("slider").press("End")
    assert me.digits() == solution
    expect(me.page.locator("[aria-invalid=true]")).to_have_count(0)


def test_the_daily_puzzle_has_one_attempt_and_points_can_run_out(visit):
    me = visit()
    daily = me.page.get_by_role("region", name="Daily puzzle").get_by_role("button", name="1 Very easy")
    daily.click()
    givens, (cell, *_) = me.digits(), me.empty_cells()
    me.plays_elsewhere(me.saved_game(), *(move("joker", joker="variants") for _ in range(3)))
    me.has_points(500)
    me.button("Variants").click(force=True)
    me.sees("too few points")
    me.write(clashing_digit(givens, cell), cell)
    me.pick(None)
    while me.page.locator(".points").text_content() != "0":
        me.cells.nth(cell).click()
    me.sees("Out of points")
    assert me.saved_game()["end_reason"] == "out_of_points"

    me.follow("Back")
    expect(daily).to_have_accessible_name(re.compile("Out of points"))
    daily.click()
    me.sees("Out of points")
