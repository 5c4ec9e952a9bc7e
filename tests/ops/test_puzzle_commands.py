"""generate_puzzles, grade_puzzles, import_puzzles and export_puzzles."""

import os
import pty
import subprocess
from contextlib import suppress

import pytest
from django.core.management import CommandError, call_command

from ops.management.commands import generate_puzzles
from ops.models import AuditEntry
from puzzles import grading
from puzzles.engine import factory
from puzzles.formats.writers import FORMATS
from puzzles.identity import id_of
from puzzles.layouts.layout import Draft
from puzzles.models import Job, Pool, Puzzle
from puzzles.pool import dailies
from puzzles.pool import stock as pool_stock
from tests.puzzles.formats.samples import results
from tests.support.api import committing
from tests.support.factory import NO_SOLUTION, TOO_HARD, stock, unpooled
from tests.support.stack import NINEFOLD, Stack

(PUZZLE,) = unpooled(5, 1)
HEADER = "puzzle\tsolutions\trating\tlevel\ttechnique\texpected_seconds\tvariant"


@pytest.fixture
def run(capsys):
    """Runs a command, and gives the lines of its standard output."""

    def run(line, *arguments):
        call_command(*line.split(), *arguments)
        return capsys.readouterr().out.splitlines()

    return run


@pytest.fixture
def file(tmp_path):
    def write(*lines):
        (tmp_path / "puzzles.txt").write_text("\n".join(lines))
        return str(tmp_path / "puzzles.txt")

    return write


def test_a_seed_repeats_a_run_and_no_seed_does_not(run):
    seeded = run("generate_puzzles --level 3 --count 300 --seed 0")

    assert len(set(seeded)) == 300
    assert {grade.level for grade in factory.grade(seeded)} == {3}
    assert run("generate_puzzles --level 3 --count 300 --seed 0") == seeded
    assert run("generate_puzzles --level 3 --count 1") != run("generate_puzzles --level 3 --count 1")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--level 9 --count 1", "from 1 to 8"),
        ("--level 1 --count 0", "--count"),
        ("--level 1 --count 1 --wait", "needs --queue"),
        ("--level 1 --count 1 --queue --seed 1", "no --seed"),
        ("--level 1 --count 10000001 --queue", "at most 10,000,000"),
    ],
)
def test_bad_options_name_the_cause(run, pool, options, cause):
    with pytest.raises(CommandError, match=cause):
        run(f"generate_puzzles {options}")


def test_queue_orders_a_job(run, pool, queue):
    with committing():
        (id,) = run("generate_puzzles --level 2 --count 7 --queue")
    queue.work()

    assert (Job.objects.get(id=id).status, stock()[2]) == ("done", 15)
    assert AuditEntry.objects.values_list("via", "action", "target").get() == ("command", "order_job", id)


def test_wait_fails_if_the_job_is_not_done(run, pool, staff, monkeypatch):
    monkeypatch.setattr(generate_puzzles.time, "sleep", lambda _: staff.delete(f"/ops/jobs/{Job.objects.get().id}"))

    with pytest.raises(CommandError, match="ended as cancelled"):
        run("generate_puzzles --level 2 --count 7 --queue --wait")


def test_grading_gives_a_row_per_puzzle_in_file_order(run, file):
    sparse, ((_, hard_seconds),) = "12" + "0" * 79, grading.grade([Draft(TOO_HARD)])

    assert run("grade_puzzles", file(NO_SOLUTION, PUZZLE.givens.replace("0", "."), sparse, TOO_HARD)) == [
        HEADER,
        f"{NO_SOLUTION}\t0\t\t\t\t\tclassic",
        f"{PUZZLE.givens}\t1\t{PUZZLE.rating:.1f}\t5\t{PUZZLE.technique}\t{PUZZLE.expected_seconds}\tclassic",
        f"{sparse}\t2\t\t\t\t\tclassic",
        f"{TOO_HARD}\t1\t\t\tbeyond\t{hard_seconds}\tclassic",
    ]


@pytest.mark.parametrize("command", ["grade_puzzles", "import_puzzles"])
def test_a_missing_file_a_folder_and_a_file_with_no_puzzle_say_so(run, file, tmp_path, pool, command):
    for path, cause in [(tmp_path / "gone", "No such file"), (tmp_path, "a directory"), (file("Hello"), "no puzzle")]:
        with pytest.raises(CommandError, match=cause):
            run(command, str(path))


def test_an_import_reports_every_line_that_it_does_not_store(file, pool, capsys):
    path = file(PUZZLE.givens, PUZZLE.givens[:80], PUZZLE.givens, NO_SOLUTION)

    with pytest.raises(CommandError, match="1 of 4 puzzles could not be read"):
        call_command("import_puzzles", path)

    out, err = capsys.readouterr()
    assert out == "stored 1, duplicate 1, rejected 2\n"
    assert [line.removeprefix(f"{path}, ").split(": ")[:2] for line in err.splitlines()] == [
        ["line 2", "unreadable"],
        ["line 3", "duplicate"],
        ["line 4", "no_solution"],
    ]
    assert stock()[5] == 9
    assert AuditEntry.objects.get().changes[1] == {"field": "stored", "old": None, "new": 1}


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_reads_back(run, file, pool, format, monkeypatch):
    monkeypatch.setattr(pool_stock, "PAGE", 3)
    rows = Puzzle.objects.order_by("id").values_list("id", *PUZZLE._fields[:-1])
    before = list(rows)
    exported = run(f"export_puzzles --format {format}")
    Puzzle.objects.all().delete()
    Pool.objects.update(stock=0)

    assert run("import_puzzles", file(*exported)) == ["stored 64, duplicate 0, rejected 0"]
    assert list(rows.all()) == before


@pytest.mark.parametrize(("variant", "format"), [("6x6", "lines"), ("killer", "jsonl"), ("jigsaw", "jsonl")])
def test_an_export_of_a_variant_carries_its_rules(run, pool, variant, format):
    exported = run(f"export_puzzles --variant {variant} --level 2 --format {format}")

    ids = [id_of(found.grid, found.layout) for found in results("\n".join(exported))]
    assert ids
    assert ids == list(Puzzle.objects.filter(variant=variant, level=2).order_by("id").values_list("id", flat=True))
    with pytest.raises(CommandError, match="Choose lines or jsonl"):
        run(f"export_puzzles --variant {variant} --format csv")


def test_an_export_holds_no_daily_and_no_withdrawn_puzzle(run, pool):
    daily = dailies.puzzle_for(dailies.missing()[0][0], 2)
    withdrawn, _ = pool_stock.withdraw(Puzzle.objects.filter(level=2, use="pool").first().id)

    exported = run("export_puzzles --level 2")

    assert len(exported) == 6
    assert not {daily.givens, withdrawn.givens} & set(exported)


def test_a_database_that_is_not_set_up_says_what_to_do(run, db):
    with pytest.raises(CommandError, match="ninefold migrate"):
        run("export_puzzles")


@pytest.mark.once
def test_real_processes_need_no_database_and_draw_their_bar_on_a_terminal_only(tmp_path):
    stack = Stack(tmp_path)
    stack.env["TERM"] = "xterm"
    screen, terminal = pty.openpty()
    command = [*NINEFOLD, "generate_puzzles", "--level", "1", "--count", "3"]
    made = subprocess.run(command, env=stack.env, stdout=subprocess.PIPE, stderr=terminal, text=True, check=True)
    os.close(terminal)
    with open(screen, "rb", buffering=0) as shown, suppress(OSError):
        bar = shown.read(65536)

    graded = stack.run("grade_puzzles", "-", input=f"{PUZZLE.givens[:80]}\n{made.stdout}", check=False)

    assert b"Generating" in bar
    assert [row.split("\t")[3] for row in graded.stdout.splitlines()] == ["level", "1", "1", "1"]
    assert graded.returncode == 1
    assert graded.stderr.startswith("standard input, line 1: ")
    assert not list(tmp_path.rglob("*.sqlite3"))
