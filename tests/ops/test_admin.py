"""The admin pages."""

import json
import re
from datetime import timedelta
from urllib.parse import unquote
from uuid import uuid4

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from core.http import limits
from core.models import Webhook
from ops.models import AuditEntry
from ops.staff.admin import puzzles as puzzle_pages
from puzzles.models import Job, Pool, Puzzle
from tests.puzzles.test_picture import digits_in
from tests.support import sudoku
from tests.support.api import PASSWORD, Api, committing
from tests.support.factory import NO_SOLUTION, stock, unpooled

LISTS = ["puzzles/pool", "puzzles/job", "puzzles/puzzle", "accounts/user", "ops/auditentry"]


@pytest.fixture
def browser(client, pool):
    client.force_login(Api.account("Ada", is_staff=True).user)
    return client


def page(browser, path):
    response = browser.get(f"/admin/{path}")
    assert response.status_code == 200
    return response.text


def submit(browser, path, **fields):
    with committing():
        return browser.post(f"/admin/{path}", fields, follow=True).text


def opened(browser, path):
    """The fields that a browser would send from this page if nothing were edited."""
    form = page(browser, path).partition('_form" novalidate>')[2]
    inputs = [dict(re.findall(r'([\w-]+)(?:="([^"]*)")?', tag)) for tag in re.findall(r"<input ([^>]*)>", form)]
    sent = [one for one in inputs if one["type"] != "submit" and (one["type"] != "checkbox" or "checked" in one)]
    return {one["name"]: one.get("value", "on" if one["type"] == "checkbox" else "") for one in sent}


def log():
    return list(AuditEntry.objects.order_by("id").values_list("via", "actor", "action"))


@pytest.mark.parametrize("path", LISTS)
def test_every_list_and_its_rows_open_and_show_names_as_text(browser, staff, queue, path):
    staff.patch(f"/ops/users/{staff.user.id}", {"username": "<b>bold"}, expect=200)
    staff.post("/ops/imports", NO_SOLUTION.encode(), expect=202)
    queue.work()

    listed = page(browser, f"{path}/")
    rows = [page(browser, link) for link in re.findall(rf'href="/admin/({path}/[^/]+/change/)', listed)[:2]]

    assert rows
    assert not any("<b>bold" in text for text in [listed, *rows])
    assert browser.get(f"/admin/{path}/", {"q": "\0x", "level": "x", "use": "x"}, follow=True).status_code == 200


def test_a_row_has_its_form_only_for_staff_who_may_send_it(browser, staff, player):
    staff.get("/ops/pool?variant=anti_knight", expect=200)
    Webhook.objects.create(url="https://hook.test/", events=["user.created"], secret="whsec_hidden")
    staff.post("/ops/packs", {"title": "A", "order": {"level": 1, "count": 1}}, expect=202)
    sudoku.start(player)
    Api.guest().post("/reports", {"user_id": str(player.user.id), "reason": "name"}, expect=201)
    lists = ["puzzles/pool/", "puzzles/pack/", "accounts/user/", "accounts/report/?reason__exact=name", "core/webhook/"]
    lists.append(f"sudoku/game/?q={player.user.id}")
    rows = [re.search(r'<th class="field-\w+[^>]*><a href="/admin/([^"]+)', page(browser, path))[1] for path in lists]

    assert "anti_5Fknight" in rows[0]
    assert all('name="_save"' in page(browser, row) for row in rows)
    User.objects.filter(username="Ada").update(staff_scopes="read")
    assert not any(text in page(browser, row) for row in rows for text in ('name="_save"', "whsec_"))


def test_players_get_no_page(client, pool):
    client.force_login(Api.account("Bo").user)

    assert {client.get(f"/admin/{path}/").status_code for path in LISTS} == {302}


def test_a_puzzle_is_found_by_its_givens_and_shown_as_a_grid(browser):
    puzzle = Puzzle.objects.first()

    found = re.findall(r"puzzle/([^/]+)/change", page(browser, f"puzzles/puzzle/?q={puzzle.givens.replace('0', '.')}"))

    assert found == [str(puzzle.id)]
    assert pictured(browser, puzzle) == [puzzle.givens, puzzle.solution]


def pictured(browser, puzzle):
    """The grids on a puzzle's page."""
    images = re.findall(r'svg\+xml,([^"]+)', page(browser, f"puzzles/puzzle/{puzzle.id}/change/"))
    return [digits_in(unquote(image), puzzle.layout.size) for image in images]


def test_an_order_of_a_variant(browser):
    assert "The highest level of 6x6 is 3" in submit(browser, "puzzles/job/add/", variant="6x6", level=4, count=1)
    submit(browser, "puzzles/job/add/", variant="6x6", level=2, count=1)
    order = {"order.variant": "killer", "order.level": 3, "order.count": 2}
    submit(browser, "puzzles/pack/add/", title="A", ruleset="classic", page_id=uuid4(), **order)

    assert set(Job.objects.values_list("variant", "level")) == {("6x6", 2), ("killer", 3)}


def test_a_pack_takes_a_puzzle_object_a_line(browser, queue):
    def add(*lines):
        fields = {"title": "A", "ruleset": "classic", "page_id": uuid4()}
        return submit(browser, "puzzles/pack/add/", puzzles="\r\n".join(lines), **fields)

    small = {"size": 4, "givens": "0234301221034320", "constraints": [{"type": "odd", "cells": [0]}]}
    assert "Line 2 is not a whole JSON object" in add(NO_SOLUTION, "{")
    assert "Line 1: A puzzle of size 6 has 36 cells" in add(json.dumps(small | {"size": 6}))
    add(json.dumps(small))
    queue.work()

    assert pictured(browser, Puzzle.objects.get(variant="custom")) == [small["givens"], "1234341221434321"]


def test_the_puzzle_list_never_reads_the_whole_table(browser):
    with CaptureQueriesContext(connection) as queries:
        page(browser, "puzzles/puzzle/")

    reads = [query["sql"] for query in queries if 'FROM "puzzles_puzzle"' in query["sql"]]
    assert len(reads) == 2
    assert "LIMIT" in reads[0]
    assert not any('FROM "puzzles_daily"' in query["sql"] for query in queries)


def test_changes_go_through_the_services_and_are_logged(browser, queue):
    Pool.objects.update(target=8)
    puzzle = Puzzle.objects.filter(level=5).first()

    submit(browser, "puzzles/pool/1/change/", target=11)
    submit(browser, "puzzles/job/add/", level=2, count=5, pool="on")
    queue.work()
    submit(browser, "puzzles/job/add/", level=3, count=5, pool="on")
    submit(browser, "puzzles/job/", action="cancel", _selected_action=[job.id for job in Job.objects.all()])
    submit(browser, "puzzles/puzzle/", action="withdraw", _selected_action=[puzzle.id], confirmed="yes")

    assert stock() == {1: 11, 2: 13, 3: 8, 4: 8, 5: 7, 6: 8, 7: 8, 8: 8}
    assert dict(Job.objects.values_list("level", "status")) == {2: "done", 3: "cancelled"}
    actions = ["set_target", "order_job", "order_job", "cancel_job", "withdraw_puzzle"]
    assert log() == [("admin", "Ada", action) for action in actions]


def test_selecting_all_does_not_empty_the_pool(browser, monkeypatch):
    monkeypatch.setattr(puzzle_pages, "MOST_WITHDRAWN", 39)
    everything = {"select_across": 1, "index": 0, "_selected_action": [Puzzle.objects.first().id]}

    assert "None was withdrawn" in submit(browser, "puzzles/puzzle/", action="withdraw", **everything)
    assert set(stock().values()) == {8}


def test_unranking_a_user_reaches_their_games(browser, player):
    game = sudoku.start(player)

    submit(browser, f"accounts/user/{player.user.id}/change/", username=player.user.username)

    assert player.get(f"/games/{game['id']}", expect=200)["unranked_reason"] == "staff"
    assert log() == [("admin", "Ada", "change_user")]


def test_a_refusal_is_shown_and_changes_nothing(browser, player):
    shown = submit(browser, f"accounts/user/{player.user.id}/change/", username="ADA", banned="on")

    assert "This name is taken" in shown
    assert 'value="ADA"' in shown
    assert re.search(r'name="banned"[^>]* checked', shown)
    player.get("/games", expect=200)
    assert log() == []


def test_the_log_cannot_be_changed(browser):
    submit(browser, "puzzles/pool/1/change/", target=11)
    entry = AuditEntry.objects.get()

    paths = [f"{entry.id}/change/", f"{entry.id}/delete/", "add/"]
    assert {browser.post(f"/admin/ops/auditentry/{path}").status_code for path in paths} == {403}


def test_guessing_passwords_is_rate_limited(client, staff, rate_limits):
    for _ in range(limits.SIGN_IN.count):
        client.post("/admin/login/", {"username": "operator", "password": "guess"})

    assert "Too many attempts" in client.post("/admin/login/", {"username": "operator", "password": PASSWORD}).text


def test_a_worker_removes_expired_sessions(browser, queue):
    Session.objects.create(session_key="old", expire_date=timezone.now() - timedelta(seconds=1))

    queue.run("play.remove_expired_sessions")

    assert [session.session_key for session in Session.objects.all()] == [browser.session.session_key]


def test_a_user_form_left_open_changes_only_what_was_edited(browser, staff, player):
    path, api_path = f"accounts/user/{player.user.id}/change/", f"/ops/users/{player.user.id}"
    fields = opened(browser, path)
    staff.patch(api_path, {"banned": True, "ranked": False}, expect=200)

    submit(browser, path, **fields | {"username": "Polite"})

    user = User.objects.filter(id=player.user.id).values_list("username", "ranked", "banned")
    assert user.get() == ("Polite", False, True)

    fields = opened(browser, path)
    staff.patch(api_path, {"username": "Newer"}, expect=200)
    Api.account("Polite")
    del fields["banned"]

    submit(browser, path, **fields)

    assert user.get() == ("Newer", False, False)


def test_pool_and_game_forms_left_open_undo_nothing(browser, staff, player):
    game = sudoku.start(player)
    forms = {path: opened(browser, path) for path in ("puzzles/pool/1/change/", f"sudoku/game/{game['id']}/change/")}
    staff.put("/ops/pool/1", {"target": 77}, expect=200)
    staff.patch(f"/ops/games/{game['id']}", {"ranked": False}, expect=200)

    for path, fields in forms.items():
        assert "changed successfully" in submit(browser, path, **fields)

    assert Pool.objects.get(level=1).target == 77
    assert player.get(f"/games/{game['id']}", expect=200)["unranked_reason"] == "staff"
    assert [via for via, _, _ in log()] == ["api", "api"]


def test_a_users_games_are_listed_struck_and_restored(browser, player):
    game, _ = sudoku.start(player), sudoku.start(Api.guest())
    sudoku.finish(player, game)
    (listed,) = re.findall(
        r'href="/admin/(sudoku/game/\?q=[^"]+)', page(browser, f"accounts/user/{player.user.id}/change/")
    )

    def leaders():
        return len(player.get(f"/leaderboards/single?level={game['level']}", expect=200)["results"])

    def found(path):
        return re.findall(r"game/([^/]+)/change", page(browser, path))

    assert found(listed) == found(f"sudoku/game/?q={player.user.username.lower()}") == [game["id"]]
    assert found("sudoku/game/") == []
    assert "Games struck: 1." in submit(browser, listed, action="strike", _selected_action=[game["id"]])
    assert leaders() == 0
    assert "Games restored: 1." in submit(browser, listed, action="restore", _selected_action=[game["id"]])
    assert leaders() == 1
    path = f"sudoku/game/{game['id']}/change/"
    submit(browser, path, **opened(browser, path), struck="on")
    assert leaders() == 0
    assert log() == [("admin", "Ada", "change_game")] * 3


def test_a_file_is_imported(browser, queue):
    content = f"{unpooled(2, 1)[0].givens}\n{NO_SOLUTION}\n".encode()

    assert "Any usual format, up to 10.0" in page(browser, "puzzles/job/import/")
    assert "file is empty" in submit(browser, "puzzles/job/import/", file=SimpleUploadedFile("none.txt", b""))
    assert "data-unfinished" in submit(browser, "puzzles/job/import/", file=SimpleUploadedFile("two.txt", content))
    queue.work()

    job = Job.objects.get()
    assert (job.status, job.stored, job.rejected) == ("done", 1, 1)
    assert "data-unfinished" not in page(browser, f"puzzles/job/{job.id}/change/")
    assert log() == [("admin", "Ada", "order_import")]


def test_withdrawing_asks_first(browser):
    puzzle = Puzzle.objects.first()

    asked = submit(browser, "puzzles/puzzle/", action="withdraw", index=0, _selected_action=[puzzle.id])

    assert "Withdraw 1 puzzle?" in asked
    assert set(stock().values()) == {8}
    assert log() == []


def test_changing_ones_password_revokes_the_tokens_and_keeps_the_session(browser):
    device = Api.of(User.objects.get(username="Ada"))
    new = {"new_password1": "another long one", "new_password2": "another long one"}

    assert "entered incorrectly" in submit(browser, "password_change/", old_password="wrong", **new)
    device.get("/me", expect=200)
    assert "Your password was changed" in submit(browser, "password_change/", old_password=PASSWORD, **new)

    device.get("/me", expect=401)
    Api().post("/auth/login", {"username": "Ada", "password": "another long one"}, expect=200)
    assert log() == [("admin", "Ada", "set_password")]


def test_guessing_the_old_password_is_rate_limited(browser, rate_limits):
    for _ in range(limits.SIGN_IN_NAME.count):
        submit(browser, "password_change/", old_password="wrong")

    assert "Too many attempts" in submit(browser, "password_change/", old_password=PASSWORD)


def test_the_log_tells_clearing_from_setting(browser):
    changes = [{"field": "item", "old": "key", "new": None}, {"field": "title", "old": None, "new": "A"}]
    AuditEntry.objects.create(via="api", action="change_pack", changes=changes)

    assert "item: key → (none); title: (none) → A" in page(browser, "ops/auditentry/")


def test_an_import_that_stored_nothing_says_so_and_links_to_its_whole_report(browser, staff, queue):
    job = staff.post("/ops/imports", f"{NO_SOLUTION}\n".encode() * 120, expect=202)
    queue.work()

    shown = page(browser, f"puzzles/job/{job['id']}/change/")

    assert "Nothing stored" in shown
    assert "Nothing stored" in page(browser, "puzzles/job/")
    assert page(browser, re.search(r'href="/admin/([^"]+)">Show all 120', shown)[1]).count('"field-reason"') == 120


def test_a_new_pack_is_not_called_a_success_before_it_is_checked(browser, queue):
    shown = submit(browser, "puzzles/pack/add/", title="A", ruleset="classic", puzzles=NO_SOLUTION, page_id=uuid4())

    assert "successfully" not in shown
    assert "Pending, with 0 of 1" in shown
