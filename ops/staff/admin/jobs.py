"""The admin's pages for jobs and imports."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import filesizeformat
from django.urls import URLPattern, path
from django.utils.html import format_html

from core.http import bridge
from ops.staff.admin.base import ChoiceFilter, StaffPage, as_id, link, table
from ops.staff.admin.forms import StaffForm
from ops.staff.api.jobs import NewJob, cancel_job, create_job, order_import
from puzzles.engine.levels import Bounds
from puzzles.jobs import orders
from puzzles.models import Job, Remark

ORDERED = ("kind", "pool", "variant", "level", "symmetry", "technique", *Bounds._fields)
OUTCOME = ("state", "progress", "stored", "duplicate", "rejected", "per_second", "error", "created_at", "ended_at")
FORM_OVERHEAD = 2048
"""The bytes that a form with a file adds to it, at most."""


class OrderForm(StaffForm):
    body = NewJob
    field_order = ["variant", "level", "count", "pool", "symmetry", "technique"]

    def save(self) -> HttpResponse:
        job = create_job(self.actor, NewJob(**self.edits())).answer
        return self.done("The puzzles are ordered.", "admin:puzzles_job_change", job["id"])


class ImportForm(StaffForm):
    about, button = "Each puzzle is verified and graded, and goes to the level that it earns.", "Import"
    file = forms.FileField(label="Puzzle file")

    def save(self) -> HttpResponse:
        job = order_import(self.actor, self.cleaned_data["file"].read())
        return self.done("The file has arrived.", "admin:puzzles_job_change", job.id)


class KindFilter(ChoiceFilter):
    title = parameter_name = "kind"
    values = Job.LISTED


@admin.register(Job)
class JobPage(StaffPage):
    scope = "puzzles"
    add_form = OrderForm
    ordering = ("-created_at", "-id")
    list_display = ("__str__", "state", "progress", "per_second", "created_at")
    list_filter = ("status", KindFilter)
    actions = ("cancel",)
    change_list_template = "admin/ninefold/job_list.html"

    class Media:
        js = ("ninefold-admin/jobs.js",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Job]:
        return orders.listed().order_by(*self.ordering)

    def get_urls(self) -> list[URLPattern]:
        page = path("import/", self.admin_site.admin_view(self.import_view), name="puzzles_job_import")
        return [page, *super().get_urls()]

    def import_view(self, request: HttpRequest) -> HttpResponse:
        form, limit = ImportForm(request), bridge.body_limit(request.path)
        file = form.fields["file"]
        file.help_text = f"Any usual format, up to {filesizeformat(limit)}. ninefold import_puzzles takes any size."
        file.widget.attrs["data-max-bytes"] = limit - FORM_OVERHEAD
        return self.form_page(request, form, "Import a puzzle file")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ("id", *ORDERED, *OUTCOME, *(["report"] if obj.kind == Job.Kind.IMPORT else []))

    @admin.display(description="Status")
    def state(self, job: Job) -> str:
        if job.status != Job.Status.DONE or job.kind != Job.Kind.IMPORT or 0 < job.stored == job.requested:
            return job.get_status_display()
        outcome = f"Stored {job.stored:,}" if job.stored else "Nothing stored"
        return f"{outcome}: {job.rejected:,} rejected, {job.duplicate:,} duplicate"

    @admin.display
    def progress(self, job: Job) -> str:
        text = f"{job.handled:,} of {job.requested:,}"
        mark = "" if job.ended_at else "data-unfinished"
        return format_html('<progress value="{}" max="{}" {}></progress> {}', job.handled, job.requested, mark, text)

    @admin.display
    def report(self, job: Job) -> str:
        rows = ((remark.line, remark.reason, remark.detail) for remark in orders.first_remarks(job))
        first, count = table(("Line", "Reason", "Detail"), rows), job.rejected + job.duplicate
        if count <= orders.FIRST_REMARKS:
            return first
        return format_html(
            "{}<p>{}</p>", first, link(f"Show all {count:,} rows", "puzzles_remark_changelist", q=job.id)
        )

    @admin.action(description="Cancel the selected jobs")
    def cancel(self, request: HttpRequest, selected: QuerySet[Job]) -> None:
        self.act(request, selected.filter(ended_at=None), "Jobs cancelled: {}.", cancel_job)


@admin.register(Remark)
class RemarkPage(StaffPage):
    """One import's whole report. Its job links here."""

    ordering = ("line", "id")
    list_display = ("line", "reason", "detail")
    list_display_links = None
    list_per_page = 500
    paginator = Paginator
    search_fields = ("id",)
    search_help_text = "An import's id."

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {}  # Keeps it off the index.

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Remark], search_term: str) -> Any:
        return queryset.filter(job_id__in=[as_id(search_term)]), False
