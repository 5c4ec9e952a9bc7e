"""What a job has stored, and orders that stay out of the pool."""

from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command

from puzzles.models import Job, Pool, Puzzle

UNPOOLED = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"


def test_an_order_apart_is_listed_and_exported_but_never_dealt(staff, player, queue, capsys):
    stock = Pool.objects.get(id="1").stock
    job = staff.post("/ops/jobs", {"level": 1, "count": 5, "pool": False}, expect=202)
    with pytest.raises(CommandError, match="Wait for its end"):
        call_command("export_puzzles", "--job", job["id"])
    queue.work()

    made = staff.all(f"/ops/jobs/{job['id']}/puzzles?limit=2")
    call_command("export_puzzles", "--job", job["id"])

    assert (job["pool"], len(made)) == (False, 5)
    assert capsys.readouterr().out.split() == [one["givens"] for one in made]
    assert Pool.objects.get(id="1").stock == stock == Puzzle.objects.filter(use="pool", level=1).count()
    player.post("/games", {"mode": "single", "puzzle_id": made[0]["id"]}, expect=404)
    player.post("/games", {"mode": "single", "puzzle_id": made[0]["id"], "offline": True}, expect=201)
    staff.post(f"/ops/puzzles/{made[0]['id']}/withdraw", expect=200)
    assert staff.all(f"/ops/jobs/{job['id']}/puzzles") == made[1:]


def test_an_order_for_the_pool_and_an_import_list_their_own(staff, pool, queue):
    order = staff.post("/ops/jobs", {"level": 1, "count": 3}, expect=202)
    imported = staff.post("/ops/imports", UNPOOLED.encode(), expect=202)
    queue.work()

    made = [one["id"] for one in staff.all(f"/ops/jobs/{order['id']}/puzzles")]
    assert Puzzle.objects.filter(id__in=made, use="pool").count() == 3
    assert [one["givens"] for one in staff.all(f"/ops/jobs/{imported['id']}/puzzles")] == [UNPOOLED]
    staff.get(f"/ops/jobs/{uuid4()}/puzzles", expect=404)
    with pytest.raises(CommandError, match="no such job"):
        call_command("export_puzzles", "--job", str(uuid4()))


def test_the_admin_orders_apart(client, staff, pool):
    client.force_login(staff.user)
    fields = {"variant": "classic", "level": 1, "count": 5, "symmetry": "none"}  # `pool` is unticked.

    client.post("/admin/puzzles/job/add/", fields)

    assert Job.objects.get().pool is False
