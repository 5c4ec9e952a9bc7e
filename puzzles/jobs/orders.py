"""Creating, cancelling and ending jobs. `runner` does the work."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from core import outbox, tasks
from core.http.problems import Invalid, or_404
from puzzles.engine.levels import Bounds
from puzzles.fields import check_bounds, check_level
from puzzles.layouts.variants import CLASSIC, why_no_order
from puzzles.models import ImportPart, Job, Pack, Puzzle, Remark, Upload

MAX_COUNT = 10_000_000
FIRST_REMARKS = 100


def order(*, level: int | None, count: int, technique: str | None = None, variant: str = CLASSIC, **fields: Any) -> Job:
    """`fields` may hold a symmetry and bounds."""
    check_bounds(bounds := Bounds.among(fields))
    check_level(variant, level)
    if reason := why_no_order(variant, level, technique, bounds):
        raise Invalid.at("technique", reason) if technique else Invalid.at("level", reason, "missing")
    return add(Job.Kind.GENERATE, level=level, requested=count, technique=technique, variant=variant, **fields)


@transaction.atomic
def order_import(content: bytes) -> Job:
    job = add(Job.Kind.IMPORT)
    Upload.objects.create(job=job, content=content)
    return job


def order_pack(pack: Pack) -> None:
    order = {name: value for name, value in (pack.order or {}).items() if name != "count"}
    add(Job.Kind.PACK, pack=pack, requested=pack.size, **order)


def add(kind: Job.Kind, **fields: object) -> Job:
    job = Job.objects.create(kind=kind, **fields)
    tasks.send("generate.jobs")
    return job


def listed() -> QuerySet[Job]:
    return Job.objects.filter(kind__in=Job.LISTED)


@transaction.atomic
def cancel(id: UUID) -> tuple[Job, str]:
    """Cancel a job unless it has ended, and return it with its former status. What it has stored stays."""
    job = or_404(listed().select_for_update().filter(id=id).first(), "There is no such job.")
    before = job.status
    if job.ended_at is None:
        end(job, Job.Status.CANCELLED)
    return job, before


def lock_open(id: UUID) -> Job | None:
    """The job, locked until the transaction ends, unless it has ended."""
    return Job.objects.select_for_update().filter(id=id, ended_at=None).first()


def end(job: Job, status: Job.Status, error: str | None = None) -> None:
    """End a locked job."""
    job.status, job.error, job.ended_at = status, error, timezone.now()
    job.save()
    Upload.objects.filter(job=job).delete()
    ImportPart.objects.filter(job=job).delete()
    if job.pack:
        _settle_pack(job.pack, job)
    if job.kind in Job.LISTED:
        outbox.emit("job.ended", outbox.JobEnded(job_id=job.id, kind=job.kind, status=job.status, stored=job.stored))


def _settle_pack(pack: Pack, job: Job) -> None:
    """A pack has all its puzzles, or none."""
    pack.status = Pack.Status.READY if job.status == Job.Status.DONE else Pack.Status.FAILED
    pack.error, pack.givens = job.error, []
    names = set(pack.places.values_list("puzzle__variant", flat=True))
    pack.variants = "".join(f" {name} " for name in sorted(names))
    pack.save(update_fields=["status", "error", "givens", "variants"])
    if pack.status == Pack.Status.FAILED:
        made = list(pack.places.values_list("puzzle_id", flat=True))
        pack.places.all().delete()
        Puzzle.objects.filter(id__in=made, use=Puzzle.Use.PACK).delete()


def first_remarks(job: Job) -> list[Remark]:
    """The start of an import's report. Rejections go first, as they are what an operator has to mend."""
    if job.kind != Job.Kind.IMPORT:
        return []
    remarks = job.remarks.order_by("line", "id")
    rejections = list(remarks.exclude(reason="duplicate")[: min(job.rejected, FIRST_REMARKS)])
    return rejections + list(remarks.filter(reason="duplicate")[: min(job.duplicate, FIRST_REMARKS - len(rejections))])
