"""Running jobs: each turn goes to the one that has waited longest.

A worker reserves nothing, so one that is killed holds up nobody.
"""

import logging
from datetime import timedelta
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from puzzles.engine.levels import why_hopeless
from puzzles.jobs import batches, chains, given_packs, imports, orders, relay
from puzzles.layouts.variants import VARIANTS
from puzzles.models import Job, Puzzle
from puzzles.pool import packs, stock

logger = logging.getLogger(__name__)

MAX_FAILURES = 3
RETRY_AFTER = timedelta(seconds=2)
USES: dict[str, str] = {
    Job.Kind.GENERATE: Puzzle.Use.POOL,
    Job.Kind.PACK: Puzzle.Use.PACK,
    Job.Kind.PRACTICE: Puzzle.Use.PRACTICE,
}


def take_turn(turn: int | None) -> None:
    if _next_job():
        relay.run("generate.jobs", turn, _work)


def _next_job() -> Job | None:
    return Job.objects.filter(ended_at=None, held_until__lte=timezone.now()).order_by("waiting_since").first()


def _work() -> None:
    if (job := _next_job()) is None:
        return
    now = timezone.now()
    Job.objects.filter(id=job.id, ended_at=None).update(
        status=Job.Status.RUNNING, started_at=Coalesce("started_at", Value(now)), waiting_since=now
    )
    try:
        relay.for_one_turn(lambda: _step(job.id))
    except chains.StillCompiling:
        Job.objects.filter(id=job.id).update(held_until=timezone.now() + RETRY_AFTER)
        chains.retry_later("generate.jobs")
    except (OperationalError, InterfaceError):
        raise  # The database is away, busy or full. That passes, and the job goes on.
    except Exception as error:
        logger.exception("A turn of job %s failed", job.id)
        _count_failure(job.id, error)


def _step(job_id: UUID) -> bool:
    """Do a little of the job, and say whether there may be more."""
    job = Job.objects.filter(id=job_id, ended_at=None).first()
    if job is None:
        return False
    if job.kind == Job.Kind.IMPORT:
        return imports.advance(job_id)
    if job.pack and not job.pack.order:
        given_packs.verify(job, job.pack)
        return False
    made, misses = batches.make(
        job.level, job.requested - job.stored, job.symmetry, job.technique, job.bounds, job.variant
    )
    stock.add(
        made,
        keep=lambda new: _credit(job_id, new, misses=misses, duplicates=len(made) - len(new)),
        use=USES[job.kind] if job.pool else Puzzle.Use.APART,
        job_id=job_id if job.kind in Job.LISTED else None,
    )
    return True


def _credit(job_id: UUID, new: stock.Puzzles, *, misses: int, duplicates: int) -> stock.Puzzles:
    """Count as many as the job still needs. The count and the puzzles commit together, which makes it exact."""
    if (job := orders.lock_open(job_id)) is None:
        return []
    kept = new[: job.requested - job.stored]
    if job.pack_id:
        packs.place(job.pack_id, kept, start=job.stored)
    job.stored, job.duplicate, job.failures = job.stored + len(kept), job.duplicate + duplicates, 0
    job.misses = 0 if new else job.misses + misses + duplicates
    job.save(update_fields=["stored", "duplicate", "failures", "misses"])
    if job.stored == job.requested:
        orders.end(job, Job.Status.DONE)
    elif reason := why_hopeless(job.misses, job.technique, job.bounds, VARIANTS[job.variant].cost):
        run_out = f"{job.misses:,} puzzles in a row were stored already."  # A small grid has few.
        orders.end(job, Job.Status.FAILED, run_out if duplicates else reason)
    return kept


@transaction.atomic
def _count_failure(job_id: UUID, error: Exception) -> None:
    if job := orders.lock_open(job_id):
        job.failures, job.held_until = job.failures + 1, timezone.now() + RETRY_AFTER
        job.save(update_fields=["failures", "held_until"])
        if job.failures >= MAX_FAILURES:
            orders.end(job, Job.Status.FAILED, f"{type(error).__name__}: {error}"[:500])
