"""What the screens show when the other person goes."""

import re
import sqlite3
from contextlib import closing
from uuid import UUID

import psycopg
import pytest
from playwright.sync_api import expect

from tests.support import sudoku, tables
from tests.support.friends import befriend, match, rated_game
from tests.support.servers import wait_for

pytestmark = pytest.mark.browser

LONG_NAME = "W" * 40


def arrive(visit):
    me = visit("/tables")
    me.sees("Your tables")
    return me


def let_go(served, table, seat):
    """The seat's lease runs out now, as after minutes of silence."""
    database, id = served.folder / "data" / "ninefold.sqlite3", UUID(table["id"]).hex
    connection = psycopg.connect(served.postgres.url) if served.postgres else sqlite3.connect(database, timeout=10)
    with closing(connection):
        connection.execute(f"UPDATE tables_table SET due_at = created_at WHERE id = '{id}'")
        since = f"(SELECT created_at FROM tables_table WHERE id = '{id}')"
        connection.execute(f"UPDATE tables_seat SET gone_at = {since} WHERE table_id = '{id}' AND number = {seat}")
        connection.commit()


def test_a_rated_race_warns_who_leaves_and_is_won_by_who_stays(visit, served):
    me, other = arrive(visit), served.guest()
    me.page.set_viewport_size({"width": 360, "height": 640})
    table = rated_game(other, me.api, "sudoku", level=3)
    me.open(f"/tables/{table['id']}").digits()
    for leave in me.page.go_back, lambda: me.follow("Back"):
        leave()
        me.sees("Leave this rated game?")
        me.agree("Cancel")
        expect(me.page).to_have_url(re.compile(table["id"]))
    me.follow("Back")
    me.agree("Leave")
    me.sees("Your tables")
    me.open(f"/tables/{table['id']}").digits()

    let_go(served, table, 0)

    me.is_told("has gone.")
    expect(me.page.get_by_text("Your opponent has gone. You win in")).to_be_in_viewport(ratio=1)
    me.inspect("race-gone")
    me.press("Give up")
    me.sees("Your opponent went first")
    me.agree("Give up")
    for text in "You win!", "Whoever goes and stays away loses.", "(+79)":
        me.sees(text)
    expect(me.button("Rematch (unrated)")).to_be_in_viewport(ratio=1)
    me.inspect("race-won-by-staying")
    me.press("Block ")
    me.agree("Block")
    for _ in range(2):
        expect(me.page.get_by_text("Blocked", exact=True)).to_be_visible()
        expect(me.button("Block ").or_(me.button("Rematch"))).to_have_count(0)
        me.page.reload()


def test_stopping_a_search_as_someone_arrives_costs_no_rating(visit, served):
    me, other, held = arrive(visit), served.guest(), []
    table = match(me.api, "sudoku", level=5, wait_seconds=300)
    me.page.route("**/leave", lambda route: held.append(route))
    with me.page.expect_request("**/events*"):
        me.open(f"/tables/{table['id']}")
    with me.page.expect_request("**/leave"):
        me.press("Stop looking")

    sudoku.finish(other, tables.own_game(other, match(other, "sudoku", level=5)))
    me.sees("Looking for an opponent")
    wait_for(lambda: me.page.evaluate("true") and held, what="the request")  # Routes run only during a call.
    held[0].continue_()

    me.sees("Find an opponent")
    table = tables.read(other, table)
    assert (table["status"], tables.column(table, "rating_change")) == ("ended", [None, None])


def test_a_lobby_passes_on_when_its_host_goes_and_an_abandoned_rematch_is_withdrawn(visit, served):
    me, host = arrive(visit), served.guest()
    lobby = tables.make(host, "dominoes", me.api)
    me.open(f"/tables/{lobby['id']}").sees("Waiting for the host to start.")
    let_go(served, lobby, 0)
    me.sees("Wait for a friend, or seat a computer.")

    old = tables.start(host, "dominoes", me.api)
    tables.act(host, old, tables.action(old, "resign"))
    rematch = sudoku.post(host, f"/tables/{old['id']}/rematch", None)
    me.open(f"/tables/{old['id']}").sees("Join the rematch")
    tables.leave(host, rematch)
    me.page.evaluate("dispatchEvent(new Event('online'))")
    me.press("Rematch")
    me.sees("Not here yet")


def test_friends_and_invitations_keep_up_while_their_screens_are_open(visit, served):
    me, friend = visit("/friends"), served.guest()
    me.sees("No friends yet.")
    befriend(friend, me.api)
    for loser in friend, friend, me.api:
        tables.leave(loser, tables.start(friend, "dominoes", me.api))
    theirs = tables.make(friend, "sudoku")
    sudoku.post(friend, f"/tables/{theirs['id']}/invitations", {"user_id": tables.get(me.api, "/me")["id"]})
    me.sees("invites you")
    me.sees("you won 2, lost 1")
    me.inspect("friends-records")
    me.follow("Friends' leaderboard")
    expect(me.page.get_by_role("region", name="Your friends at the tables")).to_contain_text("you won 2, lost 1")
    me.inspect("friends-board-records")

    me.open(f"/tables/{tables.make(me.api, 'sudoku')['id']}").press("Invite ")
    me.sees("Invited")
    friend.delete(f"/me/invitations/{tables.get(friend, '/me/invitations')['results'][0]['id']}").raise_for_status()
    me.page.evaluate("dispatchEvent(new Event('online'))")
    expect(me.button("Invite ")).to_be_visible()


def test_who_waits_at_dominoes_sees_whose_time_runs_and_the_dice_beside_a_long_name(visit, served):
    me, friend = arrive(visit), served.guest()
    friend.patch("/me", json={"username": LONG_NAME}).raise_for_status()
    me.page.set_viewport_size({"width": 320, "height": 640})
    table = tables.start(friend, "dominoes", me.api, turn_seconds=30)

    me.open(f"/tables/{table['id']}").sees("Their turn ends in")

    for part in ".turn .dice", ".hand.own":
        expect(me.page.locator(part)).to_be_in_viewport(ratio=1)
    me.inspect("dominoes-long-name")

    tables.leave(me.api, table)
    me.press("Rematch")
    me.sees("Not here yet")
    assert me.page.locator(".seats .who").first.bounding_box()["width"] >= 140
    me.inspect("lobby-long-name")
