"""Rule sets and wallets in the admin."""

import re

import pytest

from ops.models import AuditEntry
from tests.support.economy import items, publish

RULES, GRANT = "/admin/sudoku/rulesetversion/", "/admin/accounts/ledgerentry/"


@pytest.fixture
def browser(client, staff):
    client.force_login(staff.user)
    return client


def opened(browser, path):
    """The fields that a browser would send from this page if nothing were edited."""
    tags = re.findall(r"<input ([^>]*)>", browser.get(path).text.partition('_form" novalidate>')[2])
    inputs = [dict(re.findall(r'([\w-]+)(?:="([^"]*)")?', tag)) for tag in tags]
    sent = [one for one in inputs if "name" in one and (one["type"] != "checkbox" or "checked" in one)]
    return {one["name"]: one.get("value", "on" if one["type"] == "checkbox" else "") for one in sent}


def test_a_set_is_copied_and_a_form_left_open_changes_only_what_was_edited(browser, staff):
    assert "add/?from=casual" in browser.get(RULES).text
    copy = f"{RULES}add/?from=casual"
    edits = {"name": "studio", "prices.coach": "", "items.reveal": "hint"}
    assert "studio play by version 4" in browser.post(copy, opened(browser, copy) | edits, follow=True).text
    change = f"{RULES}add/?from=studio"
    stale = opened(browser, change)
    publish(staff, lives=7)

    browser.post(change, stale | {"prices.tip": "9"})

    rules = staff.get("/rules?ruleset=studio", expect=200)
    assert (rules["lives"], rules["items"], rules["collision_blocks"]) == (7, {"reveal": "hint"}, False)
    assert [rules["prices"][name] for name in ("tip", "coach", "reveal")] == [9, None, 200]
    assert "items.reveal" in browser.get(f"{RULES}6/change/").text
    assert [entry.via for entry in AuditEntry.objects.order_by("id")] == ["admin", "api", "admin"]


def test_a_form_left_open_keeps_the_free_uses_that_were_published_meanwhile(browser, staff):
    publish(staff, items={"tip": "hint", "game": "ticket"})
    change = f"{RULES}add/?from=studio"
    stale = opened(browser, change)
    publish(staff, free={"tip": {"count": 2, "per": "game"}})

    browser.post(change, stale | {"free.game.count": "3"})

    free = staff.get("/rules?ruleset=studio", expect=200)["free"]
    assert free == {"tip": {"count": 2, "per": "game"}, "game": {"count": 3, "per": "day"}}


@pytest.mark.parametrize(
    ("edits", "text"),
    [
        ({"name": "classic"}, "cannot be changed"),
        ({"name": "casual"}, "There is a set of this name."),
        ({"name": "My rules"}, "up to 40 small letters"),
        ({"items.tip": "two words"}, "up to 64 letters"),
        ({"prices.mistake": "5"}, "needs show_mistakes"),
    ],
)
def test_a_refused_set_says_why(browser, edits, text):
    assert text in browser.post(f"{RULES}add/", opened(browser, f"{RULES}add/") | {"name": "own"} | edits).text
    assert not AuditEntry.objects.exists()


def test_an_unknown_set_to_start_from_is_classic(browser):
    assert "This starts from classic." in browser.get(f"{RULES}add/?from=%00").text


def test_a_grant_that_is_sent_twice_counts_once(browser, player, staff):
    publish(staff, prices={"reveal": 0}, items={"reveal": "hint"})
    AuditEntry.objects.all().delete()
    add = f"{GRANT}add/?user={player.user.id}"
    assert add in browser.get(f"/admin/accounts/user/{player.user.id}/change/").text
    form = opened(browser, add) | {"item": "hint", "amount": "3", "reason": "<b>Sorry"}

    for _ in range(2):
        listed = browser.post(add, form, follow=True).text

    assert "&lt;b&gt;Sorry" in listed
    assert items(player) == {"hint": 3}
    assert "There is no such user." in browser.post(add, form | {"user": "nobody"}).text
    assert "Sorry" not in browser.get(f"{GRANT}?q=operator").text
    assert [(entry.via, entry.action) for entry in AuditEntry.objects.all()] == [("admin", "grant")]


def test_going_back_and_editing_the_form_makes_another_grant(browser, player, staff):
    publish(staff, prices={"reveal": 0}, items={"reveal": "hint"})
    add = f"{GRANT}add/?user={player.user.id}"
    form = opened(browser, add)
    browser.post(add, form | {"item": "hint", "amount": "3"})

    listed = browser.post(add, form | {"item": "hint ", "amount": "-1"}, follow=True).text

    assert f"Booked: -1 hint. {player.user} now has 2." in listed
    assert items(player) == {"hint": 2}


def test_an_unknown_item_is_booked_only_after_a_question(browser, player, staff):
    publish(staff, prices={"reveal": 0}, items={"reveal": "hint"})
    add = f"{GRANT}add/?user={player.user.id}"
    form = opened(browser, add) | {"item": "Hints", "amount": "3"}

    asked = browser.post(add, form).text

    assert "No rule set or pack takes “Hints”. Known items: hint." in asked
    assert 'name="new_item" value="Hints"' in asked
    assert items(player) == {}
    browser.post(add, form | {"new_item": "Hints"})
    assert items(player) == {"Hints": 3}
