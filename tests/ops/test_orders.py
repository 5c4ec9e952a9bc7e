"""Symmetries and techniques in commands, jobs, packs and the pool."""

import pytest
from django.core.management import CommandError, call_command

from puzzles.engine import factory, levels
from puzzles.engine.symmetry import Symmetry
from puzzles.jobs import batches
from puzzles.models import Job, Pack, Pool, Puzzle, SolvingPath
from tests.support.factory import is_symmetric, unpooled

pytestmark = pytest.mark.usefixtures("pool", "queue")


@pytest.fixture
def made(pool):
    """Gives the puzzles that have been stored since the test began."""
    Pool.objects.update(target=0)
    before = list(Puzzle.objects.values_list("id", flat=True))
    return lambda use="pool": list(Puzzle.objects.filter(use=use).exclude(id__in=before))


@pytest.fixture
def hopeless(monkeypatch):
    """An order that is not met, and is given up soon."""
    monkeypatch.setattr(levels, "EFFORT", 100)
    monkeypatch.setitem(batches.TRIES, 6, 25)
    return {"technique": "aligned_pair_exclusion", "count": 50}


def have_paths(puzzles):
    return SolvingPath.objects.filter(id__in=[puzzle.id for puzzle in puzzles]).count() == len(puzzles)


@pytest.mark.parametrize("symmetry", list(Symmetry)[1:])
def test_the_command_prints_what_is_ordered(capsys, symmetry):
    call_command("generate_puzzles", *f"--technique xy_wing --symmetry {symmetry} --count 3".split())

    grids = capsys.readouterr().out.split()
    assert [grade.technique for grade in factory.grade(grids)] == ["xy_wing"] * 3
    assert all(is_symmetric(grid, symmetry) for grid in grids)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "--level, --technique or both"),
        ("--technique x_wing --level 2", "No puzzle of level 2 has x_wing"),
        ("--technique direct_claiming --queue", "No puzzle has direct_claiming"),
        ("--technique last_digit --level 2 --seed 1", "None of 50,000 puzzles in a row .* 0 of 1 were made"),
    ],
)
def test_the_command_says_why_it_cannot(options, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("generate_puzzles", *f"--count 1 {options}".split())


def test_a_job_stores_what_is_ordered(staff, queue, made):
    job = staff.post("/ops/jobs", {"technique": "wxyz_wing", "symmetry": "mirror", "count": 7}, expect=202)
    queue.work()

    assert (job["level"], job["symmetry"], job["technique"]) == (None, "mirror", "wxyz_wing")
    assert [(one.technique, is_symmetric(one.givens, "mirror")) for one in made()] == [("wxyz_wing", True)] * 7
    assert have_paths(made())


def test_a_pack_gets_what_is_ordered(staff, queue, made):
    order = {"level": 7, "technique": "forcing_chain", "symmetry": "rotational", "count": 3}
    pack = staff.post("/ops/packs", {"title": "Chains", "order": order}, expect=202)
    queue.work()

    puzzles = staff.get(f"/ops/packs/{pack['id']}", expect=200)["puzzles"]
    assert [(one["level"], one["technique"]) for one in puzzles] == [(7, "forcing_chain")] * 3
    assert all(is_symmetric(one["givens"], "rotational") for one in puzzles)
    assert have_paths(made("pack"))


def test_an_import_keeps_the_paths(staff, queue, made):
    content = "\n".join(unpooled(level, 1)[0].givens for level in (6, 7, 8)).encode()
    staff.post("/ops/imports", content, content_type="text/plain", expect=202)
    queue.work()

    assert sorted(one.level for one in made()) == [6, 7, 8]
    assert have_paths(made())


def test_an_order_that_is_not_met_ends_with_the_reason(staff, queue, hopeless):
    job = staff.post("/ops/jobs", hopeless, expect=202)
    pack = staff.post("/ops/packs", {"title": "Rare", "order": hopeless}, expect=202)
    queue.work()

    for ended in staff.get(f"/ops/jobs/{job['id']}", expect=200), staff.get(f"/ops/packs/{pack['id']}", expect=200):
        assert ended["status"] == "failed"
        assert ended["error"] == "None of 100 puzzles in a row had aligned_pair_exclusion as its hardest step."


@pytest.mark.parametrize("order", [{}, {"level": 3, "technique": "nishio"}, {"technique": "direct_claiming"}])
def test_an_impossible_order_is_refused_at_once(staff, order):
    assert staff.post("/ops/jobs", order | {"count": 1}, expect=400)["errors"]
    assert "order" in staff.post("/ops/packs", {"title": "No", "order": order | {"count": 1}}, expect=400)["errors"]


def test_the_pool_refills_with_its_symmetry(staff, queue, made):
    staff.put("/ops/pool/3", {"target": 9, "symmetry": "diagonal"}, expect=200)
    assert staff.put("/ops/pool/3", {"target": 20}, expect=200)["symmetry"] == "diagonal"
    queue.work()

    assert [is_symmetric(one.givens, "diagonal") for one in made()] == [True] * 12


def test_the_admin_orders_the_same(staff, client):
    client.force_login(staff.user)
    order = {"technique": "kite", "symmetry": "mirror"}

    assert "No puzzle of level 1" in client.post("/admin/puzzles/job/add/", order | {"count": 2, "level": 1}).text
    client.post("/admin/puzzles/job/add/", order | {"count": 2})
    pack = {"title": "Kites", "ruleset": "classic", "order.variant": "classic", "order.count": 2, "page_id": "0" * 32}
    client.post("/admin/puzzles/pack/add/", {f"order.{name}": value for name, value in order.items()} | pack)
    client.post("/admin/puzzles/pool/2/change/", {"target": 5, "symmetry": "mirror", "daily_symmetry": "diagonal"})

    assert Job.objects.values("technique", "symmetry").get(kind="generate") == order
    assert Pack.objects.get().order == order | {"variant": "classic", "count": 2}
    assert Pool.objects.values_list("symmetry", "daily_symmetry").get(level=2) == ("mirror", "diagonal")
