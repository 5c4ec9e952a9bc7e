"""What staff may do with each scope."""

import re
from io import StringIO
from uuid import uuid4

import pytest
from django.contrib import admin
from django.core.management import CommandError, call_command

from accounts.models import User
from core.scopes import ALL
from tests.support.api import Api
from tests.test_access import filled, operations, routes

CHANGES = {
    "grant": r"/ops/users/.*/(grants|data)|accounts/ledgerentry",
    "moderate": r"/ops/(users|games|reports)/<id:id>$|accounts/(user|report)|sudoku/game",
    "puzzles": r"/ops/(pool|puzzles|jobs|imports|packs)|puzzles/(pool|job|puzzle|pack)",
    "configure": r"/ops/(rulesets|webhooks)|sudoku/ruleset|core/",
}


def scope_to_change(route):
    return next((scope for scope, pattern in CHANGES.items() if re.match(pattern, route)), None)


def staff_token(name, *arguments):
    call_command("staff_token", name, *arguments, stdout=(out := StringIO()))
    return Api(out.getvalue().strip(), User.objects.get(username=name))


def with_scopes(*scopes):
    return Api.of(User.objects.create_user(uuid4().hex, is_staff=True, staff_scopes=",".join(scopes)))


def test_every_route_needs_its_scope_and_no_other(pool):
    only = {scope: with_scopes(scope) for scope in ALL}
    without = {scope: with_scopes(*set(ALL) - {scope}) for scope in ALL}

    for method, route in operations():
        if route.startswith("/ops"):
            scope = "read" if method == "GET" else scope_to_change(route)
            path = filled(route).replace("<str:name>", "-")
            assert without[scope].request(method, path, expect=403)["detail"] == f"This needs the scope {scope}."
            assert only[scope].request(method, path).status_code != 403, route


def test_every_admin_page_needs_read_and_every_form_its_scope(client, pool):
    without = {scope: with_scopes(*set(ALL) - {scope}).user for scope in ALL}
    pages = [route for route, _ in routes() if re.match(r"admin/\w+/\w+/", route) and "password" not in route]

    assert len(pages) > 50
    for scope, user in without.items():
        client.force_login(user)
        for route in pages:
            path = "/" + re.sub("<.*?>", str(uuid4()), route)
            if scope == "read":
                assert client.get(path).status_code == 403, route
            if scope in ("read", scope_to_change(route.removeprefix("admin/")) or "grant"):
                response = client.post(path)
                assert response.status_code == 403, route
                assert f"This needs the scope {scope}." in response.text


def test_a_page_that_changes_something_names_its_scope(pool):
    list(routes())
    for model, page in admin.site._registry.items():
        assert page.scope == scope_to_change(model._meta.label_lower.replace(".", "/"))
        assert page.scope or not (page.add_form or page.change_form or page.actions)


def test_the_admin_offers_and_does_what_the_scopes_allow(client, player):
    client.force_login(with_scopes("read", "moderate").user)

    assert client.get("/admin/").status_code == 200
    assert 'name="action"' not in client.get("/admin/puzzles/puzzle/").text
    client.post(f"/admin/accounts/user/{player.user.id}/erase/", {"sure": "on"})
    assert not User.objects.filter(id=player.user.id).exists()


def test_only_staff_with_every_scope_change_other_staff(client, staff, pool):
    moderator, owner = with_scopes("read", "moderate"), f"/ops/users/{staff.user.id}"
    client.force_login(moderator.user)

    assert "grant, puzzles, configure" in moderator.patch(owner, {"banned": True}, expect=403)["detail"]
    moderator.delete(owner, expect=403)
    assert "Changing other staff" in client.post(f"/admin/accounts/user/{staff.user.id}/erase/", {"sure": "on"}).text
    assert staff.patch(f"/ops/users/{moderator.user.id}", {"banned": True}, expect=200)["banned"]


def test_scopes_stay_until_they_are_named_again(client, pool):
    first = staff_token("shop", "--scopes", "grant")
    second = staff_token("shop")

    second.get("/ops/users", expect=403)
    assert client.get("/metrics", headers={"Authorization": f"Bearer {first.token}"}).status_code == 403
    assert staff_token("shop", "--scopes", "grant, read").user.scopes == ("read", "grant")
    first.get("/ops/users", expect=200)
    assert staff_token("owner").user.scopes == ALL
    with pytest.raises(CommandError, match="'reed' is no scope"):
        staff_token("shop", "--scopes", "reed")
