import secrets
import sys
import time
from typing import Any

from django.core.management import CommandError, CommandParser

from ops.management.base import DatabaseCommand, progress, whole_number
from puzzles.engine.levels import LEVELS, PATTERN_LEVEL, Bounds, OrderNotMet, Technique
from puzzles.engine.symmetry import Symmetry
from puzzles.formats.writers import as_line
from puzzles.layouts.variants import CLASSIC, VARIANTS, why_no_order
from puzzles.models import Job


class Command(DatabaseCommand):
    help = "Print new puzzles, one a line, with no database. Or order them from the workers, for the pool."

    def add_arguments(self, parser: CommandParser) -> None:
        techniques = [one.value for one in Technique if one is not Technique.BEYOND]
        parser.add_argument("--variant", choices=list(VARIANTS), default=CLASSIC, help="others are printed as JSON")
        parser.add_argument("--level", type=whole_number(1, LEVELS[-1]), help=f"1 to {LEVELS[-1]}")
        parser.add_argument("--count", type=whole_number(1, 10**12), required=True, help="how many")
        parser.add_argument("--symmetry", choices=list(map(str, Symmetry)), default="none", help="how the givens lie")
        parser.add_argument(
            "--technique", choices=techniques, metavar="NAME", help="the hardest step; needs no --level"
        )
        for name, most in Bounds._field_defaults.items():
            limit = whole_number(0, most or Bounds._field_defaults[name.replace("min", "max")])
            parser.add_argument(f"--{name.replace('_', '-')}", type=limit, help="in place of the level's band")
        parser.add_argument("--seed", type=whole_number(0), help="within a release, a seed gives the same puzzles")
        parser.add_argument("--queue", action="store_true", help="order a job, and print its id")
        parser.add_argument("--wait", action="store_true", help="with --queue: follow the job to its end")

    def handle(self, *args: Any, seed: int | None, queue: bool, **options: Any) -> None:
        order = {
            name: options[name] for name in ("variant", "level", "count", "symmetry", "technique", *Bounds._fields)
        }
        if order["level"] is None and order["technique"] is None:
            raise CommandError("Give --level, --technique or both.")
        if reason := why_no_order(order["variant"], order["level"], order["technique"], Bounds.among(order)):
            raise CommandError(reason)
        if not queue:
            if options["wait"]:
                raise CommandError("--wait follows a job, so it needs --queue.")
            _print_new(**order, seed=secrets.randbits(128) if seed is None else seed)
            return
        if seed is not None:
            raise CommandError("--queue takes no --seed: whoever knew it would know the pool's solutions.")
        self.require_database()
        job = _order(**order)
        print(job.id, flush=True)
        if options["wait"]:
            _follow(job)


def _print_new(
    variant: str, level: int | None, count: int, symmetry: str, technique: str | None, seed: int, **bounds: int | None
) -> None:
    from puzzles.engine import factory  # Late, so that only this path waits for Numba.
    from puzzles.general import factory as general

    limits = Bounds.among(bounds)
    if variant == CLASSIC:
        puzzles = factory.generate(level, count, seed, symmetry, technique, bounds=limits)
    else:
        puzzles = general.generate(VARIANTS[variant], level or 1, count, seed, symmetry, bounds=limits)
    is_slow = variant != CLASSIC or technique or limits or (level or 0) > PATTERN_LEVEL
    done, flush_every = 0, 1 if is_slow else factory.BATCH
    try:
        with progress("Generating", count) as show:
            for done, puzzle in enumerate(puzzles, 1):
                sys.stdout.write(as_line(puzzle.givens, puzzle.layout))
                if done % flush_every == 0 or done == count:
                    sys.stdout.flush()
                    show(done)
    except OrderNotMet as not_met:
        raise CommandError(f"{not_met} {done:,} of {count:,} were made.") from None


def _order(count: int, **order: Any) -> Job:
    # Late, so that only this path waits for Celery.
    from ops.staff.api.jobs import NewJob, create_job
    from ops.staff.audit import Actor
    from puzzles.jobs.orders import MAX_COUNT

    if count > MAX_COUNT:
        raise CommandError(f"A job has at most {MAX_COUNT:,} puzzles, not {count:,}.")
    return Job.objects.get(id=create_job(Actor.command(), NewJob(count=count, **order)).answer["id"])


def _follow(job: Job) -> None:
    with progress("Waiting for the workers", job.requested) as show:
        while job.ended_at is None:
            time.sleep(0.25)
            job.refresh_from_db()
            show(job.stored)
    if job.status != Job.Status.DONE:
        raise CommandError(f"The job ended as {job.status}, with {job.stored:,} stored. {job.error or ''}".strip())
