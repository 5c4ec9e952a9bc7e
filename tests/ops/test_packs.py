"""Creating and changing packs, through the API and the admin."""

from datetime import timedelta
from uuid import uuid4

import pytest

from ops.models import AuditEntry
from puzzles.identity import id_of
from puzzles.jobs import runner, verifier
from puzzles.models import Pack, Pool, Puzzle
from tests.support.data import starter_puzzles
from tests.support.factory import MANY_SOLUTIONS, NO_SOLUTION, TOO_HARD, stock, unpooled
from tests.support.races import together
from tests.support.sudoku import start

ORDER = {"title": "Spring", "order": {"level": 2, "count": 3}}
ORDERED = {"order.level": 1, "order.count": 2}
NOON = "2030-06-10T12:00:00Z"


@pytest.fixture
def built(pool, staff, queue):
    Pool.objects.update(target=0)

    def built(**fields):
        pack = staff.post("/ops/packs", {"title": "Spring", **fields}, expect=202)
        assert pack["status"] == "pending"
        queue.work()
        return staff.get(f"/ops/packs/{pack['id']}", expect=200)

    return built


def test_given_puzzles_keep_their_order_and_leave_the_pool(player, built):
    given = [unpooled(3, 1)[0], starter_puzzles(1)[0], unpooled(2, 1)[0]]

    pack = built(puzzles=[puzzle.givens.replace("0", ".") for puzzle in given])

    assert pack["status"] == "ready"
    assert [(one["givens"], one["level"]) for one in pack["puzzles"]] == [(one.givens, one.level) for one in given]
    assert stock() == {1: 7, 2: 8, 3: 8, 4: 8, 5: 8, 6: 8, 7: 8, 8: 8}
    for puzzle in pack["puzzles"]:
        player.post("/games", {"mode": "single", "puzzle_id": puzzle["puzzle_id"]}, expect=404)
    assert given[1].givens not in {start(player)["board"]["givens"] for _ in range(9)}


def test_a_failed_pack_names_each_bad_puzzle_and_takes_none(player, staff, built):
    taken, new = unpooled(2, 2)
    built(puzzles=[taken.givens])
    daily, withdrawn, pooled = start(player, "daily")["board"]["givens"], *starter_puzzles(3)[:2]
    staff.post(f"/ops/puzzles/{id_of(withdrawn.givens)}/withdraw", expect=200)
    bad = [NO_SOLUTION, MANY_SOLUTIONS, new.solution, new.givens, taken.givens, daily, withdrawn.givens]

    pack = built(puzzles=[new.givens, pooled.givens, *bad])

    reasons = ["no_solution", "multiple_solutions", "full_grid", *["duplicate"] * 3, "withdrawn"]
    assert (pack["status"], pack["puzzles"]) == ("failed", [])
    assert [(one["index"], one["reason"]) for one in pack["errors"]] == list(enumerate(reasons, 2))
    assert list(Puzzle.objects.filter(use="pack").values_list("givens", flat=True)) == [taken.givens]
    assert Puzzle.objects.get(givens=pooled.givens).use == "pool"
    assert [one["id"] for one in staff.all("/ops/packs?status=failed")] == [pack["id"]]
    assert len(player.all("/packs")) == 1
    for path in "", "/leaderboard", "/leaderboard/me":
        player.get(f"/packs/{pack['id']}{path}", expect=404)
    assert built(puzzles=[new.givens, pooled.givens])["status"] == "ready"


def test_a_pack_takes_a_puzzle_beyond_the_techniques_as_level_8(built):
    (puzzle,) = built(puzzles=[TOO_HARD])["puzzles"]

    assert (puzzle["level"], puzzle["rating"], puzzle["technique"]) == (8, None, "beyond")


def test_a_pack_has_up_to_a_thousand_puzzles(built):
    pack = built(puzzles=[puzzle.givens for level in range(1, 6) for puzzle in starter_puzzles(level)])

    assert (pack["status"], len(pack["puzzles"])) == ("ready", 1000)
    assert Puzzle.objects.filter(use="pack").count() == 1000


def test_an_order_outlives_a_lost_message_and_is_not_taken_from_the_pool(player, staff, queue):
    before = stock()
    id = staff.post("/ops/packs", {"title": "Big", "order": {"level": 2, "count": 300}}, expect=202)["id"]
    player.post("/games", {"mode": "pack", "pack_id": id, "index": 0}, expect=404)
    queue.take()

    queue.run("generate.jobs")
    queue.work()

    assert [(one["index"], one["level"]) for one in player.all("/packs")[0]["puzzles"]] == [(n, 2) for n in range(300)]
    assert stock() == before
    assert staff.all("/ops/jobs") == []


def test_an_order_that_the_engine_keeps_failing_at_leaves_nothing(built, monkeypatch):
    batches = [unpooled(2, 2)]

    def make(*order):
        if not batches:
            raise verifier.EngineFault("The solvers disagree.")
        return batches.pop()

    monkeypatch.setattr(verifier, "make", make)
    monkeypatch.setattr(runner, "RETRY_AFTER", timedelta())
    pack = built(**ORDER)

    assert (pack["status"], pack["error"], pack["puzzles"]) == ("failed", "EngineFault: The solvers disagree.", [])
    assert not Puzzle.objects.filter(use="pack").exists()


@pytest.mark.django_db(transaction=True)
def test_parallel_requests_and_workers_give_each_puzzle_to_one_pack(pool, staff):
    body, shared = {"id": uuid4(), **ORDER}, [unpooled(1, 1)[0].givens, starter_puzzles(2)[0].givens]
    together(*[lambda: staff.post("/ops/packs", body, expect=202)] * 4)
    for puzzles in shared, shared[::-1]:
        staff.post("/ops/packs", {"title": "Rival", "puzzles": puzzles}, expect=202)

    def work():
        while runner._next_job():
            runner._work()

    together(*[work] * 4)

    outcomes = sorted((pack.status, pack.places.count(), pack.job.failures) for pack in Pack.objects.all())
    assert outcomes == [("failed", 0, 0), ("ready", 2, 0), ("ready", 3, 0)]
    assert (Puzzle.objects.filter(use="pack").count(), stock()[2]) == (5, 7)


def test_a_repeated_request_makes_one_pack(staff):
    body = {"id": str(uuid4()), **ORDER}
    staff.post("/ops/packs", body, expect=202)
    staff.patch(f"/ops/packs/{body['id']}", {"title": "Summer"}, expect=200)

    assert staff.post("/ops/packs", body, expect=202)["title"] == "Summer"
    assert staff.post("/ops/packs", body | {"item": "key"}, expect=409)["code"] == "id_reused"
    assert [entry["action"] for entry in staff.all(f"/ops/audit?target={body['id']}")] == ["change_pack", "create_pack"]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"title": " "}, "title"),
        ({"title": "a\0"}, "title"),
        ({"ruleset": "unknown"}, "ruleset"),
        ({"item": "two words"}, "item"),
        ({"order": None}, "puzzles"),
        ({"puzzles": [TOO_HARD]}, "order"),
        ({"order": None, "puzzles": []}, "puzzles"),
        ({"order": None, "puzzles": [TOO_HARD, "12"]}, "puzzles.1"),
        ({"order": None, "puzzles": [TOO_HARD] * 1001}, "puzzles"),
        ({"order": {"level": 1, "count": 1001}}, "order.count"),
        ({"opens_at": "2030-06-10T12:00:00"}, "opens_at"),
        ({"opens_at": "0001-01-01T00:00:00+14:00"}, "opens_at"),
        ({"opens_at": NOON, "closes_at": NOON}, "closes_at"),
    ],
)
def test_a_bad_request_names_its_field(staff, fields, fault):
    assert list(staff.post("/ops/packs", ORDER | fields, expect=400)["errors"]) == [fault]


def test_a_change_touches_only_what_it_names(staff):
    path = f"/ops/packs/{staff.post('/ops/packs', ORDER | {'item': 'key', 'closes_at': NOON}, expect=202)['id']}"
    assert list(staff.patch(path, {"opens_at": NOON}, expect=400)["errors"]) == ["opens_at"]

    pack = staff.patch(path, {"item": None}, expect=200)

    assert (pack["title"], pack["item"], pack["closes_at"]) == ("Spring", None, NOON)
    assert AuditEntry.objects.last().changes == [{"field": "item", "old": "key", "new": None}]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({}, "puzzles"),
        ({"puzzles": f"{TOO_HARD}\n12"}, "puzzles"),
        ({"order.level": 1}, "order.count"),
        (ORDERED | {"puzzles": TOO_HARD}, "order.level"),
        (ORDERED | {"opens_at": "1900-01-01T00:00"}, "opens_at"),
        (ORDERED | {"closes_at": "2020-01-01T00:00"}, "closes_at"),
        (ORDERED | {"opens_at": "2030-01-02T00:00", "closes_at": "2030-01-01T00:00"}, "closes_at"),
    ],
)
def test_the_admin_keeps_a_bad_form_and_marks_its_field(staff, client, fields, fault):
    client.force_login(staff.user)

    page = client.post("/admin/puzzles/pack/add/", {"title": "A", "ruleset": "classic", "page_id": uuid4()} | fields)

    assert list(page.context["adminform"].form.errors) == [fault]
    assert not Pack.objects.exists()


def test_the_admin_creates_a_pack_once_and_changes_only_what_was_edited(staff, client):
    client.force_login(staff.user)
    page_id, shown = uuid4(), {"title": "Spring", "ruleset": "casual", "opens_at": "", "closes_at": "", "item": ""}
    for _ in range(2):
        added = client.post("/admin/puzzles/pack/add/", shown | ORDERED | {"page_id": page_id})
        assert added.status_code == 302
    id = Pack.objects.get().id
    staff.patch(f"/ops/packs/{id}", {"item": "key"}, expect=200)

    initial = {f"initial-{name}": value for name, value in shown.items()}
    client.post(f"/admin/puzzles/pack/{id}/change/", shown | initial | {"closes_at": "2030-06-10T12:00"})

    (pack,) = staff.all("/ops/packs")
    assert (pack["ruleset"], pack["item"], pack["closes_at"], pack["count"]) == ("casual", "key", NOON, 2)
    assert list(AuditEntry.objects.order_by("id").values_list("via", flat=True)) == ["admin", "api", "admin"]


def test_a_refused_change_in_the_admin_shows_the_other_times_as_a_browser_takes_them(staff, client):
    client.force_login(staff.user)
    id = staff.post("/ops/packs", ORDER | {"closes_at": NOON}, expect=202)["id"]
    shown = {"title": "Spring", "ruleset": "classic", "opens_at": "", "closes_at": "2030-06-10T12:00:00", "item": ""}
    form = shown | {f"initial-{name}": value for name, value in shown.items()}

    page = client.post(f"/admin/puzzles/pack/{id}/change/", form | {"opens_at": "2030-06-15T12:00"})

    assert page.context["adminform"].form.errors == {"opens_at": ["A pack must close after it opens."]}
    assert 'name="closes_at" value="2030-06-10T12:00:00"' in page.text


def test_an_admin_form_left_open_is_judged_by_the_pack_as_it_is_now(staff, client):
    client.force_login(staff.user)
    id = staff.post("/ops/packs", ORDER | {"closes_at": NOON}, expect=202)["id"]
    shown = {"title": "Spring", "ruleset": "classic", "opens_at": "", "closes_at": "2030-06-10T12:00:00", "item": ""}
    form = shown | {f"initial-{name}": value for name, value in shown.items()}
    staff.patch(f"/ops/packs/{id}", {"ruleset": "casual", "closes_at": "2030-06-20T12:00:00Z"}, expect=200)
    newest = staff.put("/ops/rulesets/casual", {"lives": 5}, expect=200)["rules_version"]

    client.post(f"/admin/puzzles/pack/{id}/change/", form | {"opens_at": "2030-06-15T12:00", "newest_rules": "on"})

    (pack,) = staff.all("/ops/packs")
    assert (pack["ruleset"], pack["rules_version"]) == ("casual", newest)
    assert (pack["opens_at"], pack["closes_at"]) == ("2030-06-15T12:00:00Z", "2030-06-20T12:00:00Z")
