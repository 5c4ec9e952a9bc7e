"""The admin's pages for packs and events."""

from typing import Any
from uuid import uuid4

import orjson
from django import forms
from django.contrib import admin, messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.html import format_html, format_html_join

from core.http.problems import Invalid
from ops.staff.admin.base import StaffPage, link, table
from ops.staff.admin.forms import StaffForm
from ops.staff.api.packs import NewPack, PackChange, change_pack, create_pack
from puzzles.layouts.layout import BadLayout, Draft
from puzzles.models import Pack
from puzzles.pool.packs import MAX_PUZZLES


def _puzzle(number: int, line: str) -> str | dict[str, Any]:
    if not line.startswith("{"):
        if len(line) != 81 or set(line) - set("0123456789."):
            raise forms.ValidationError(f"Line {number} is not 81 cells, each a digit or a dot.")
        return line
    try:
        return Draft.read(orjson.loads(line))._replace(solution=None).as_json()
    except orjson.JSONDecodeError:
        raise forms.ValidationError(f"Line {number} is not a whole JSON object.") from None
    except BadLayout as fault:
        raise forms.ValidationError(f"Line {number}: {fault}") from None


class NewPackForm(StaffForm):
    body, left_out = NewPack, ["id"]
    about = "Give the puzzles, or order them from the workers."
    field_order = ["title", "ruleset", "opens_at", "closes_at", "item", "puzzles", "order.level", "order.count"]
    field_order += ["order.variant", "order.symmetry", "order.technique"]
    page_id = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)
    puzzles = forms.CharField(
        required=False,
        widget=forms.Textarea({"wrap": "off", "rows": 6}),
        help_text=f"Up to {MAX_PUZZLES:,}, one to a line: 81 cells with 0 or . for an empty one, or a puzzle object.",
    )

    def clean_puzzles(self) -> list[str | dict[str, Any]] | None:
        lines: list[str] = [line.strip() for line in self.cleaned_data["puzzles"].splitlines()]
        grids = [_puzzle(number, line) for number, line in enumerate(lines, 1) if line]
        if len(grids) > MAX_PUZZLES:
            raise forms.ValidationError(f"A pack has {MAX_PUZZLES:,} puzzles at most, and these are {len(grids):,}.")
        return grids or None

    def save(self) -> HttpResponse:
        """Lead to the pack's status, since workers may yet find that it fails."""
        wanted = NewPack(id=self.request_id(), **self.edits())
        if wanted.closes_at and wanted.closes_at <= timezone.now():
            raise Invalid.at("closes_at", "This time has passed, so nobody could play the pack.")
        create_pack(self.actor, wanted)
        news = f"“{wanted.title}” cannot be played until its status is Ready. Workers check or make its puzzles first."
        messages.warning(self.request, news)
        return redirect("admin:puzzles_pack_change", wanted.id)


class ChangePackForm(StaffForm):
    body, field_order = PackChange, list(PackChange.model_fields)
    newest_rules = forms.BooleanField(
        required=False, label="Move to the rule set's newest version", help_text="For games that start from now on."
    )

    def save(self) -> None:
        newest = {"ruleset": self.row.ruleset} if self.cleaned_data["newest_rules"] else {}
        change_pack(self.actor, self.row.id, PackChange(**newest | self.edits()))


@admin.register(Pack)
class PackPage(StaffPage):
    scope = "puzzles"
    add_form, change_form = NewPackForm, ChangePackForm
    ordering = ("-created_at", "-id")
    list_display = ("title", "status", "size", "opens_at", "closes_at")
    list_filter = ("status",)
    search_fields = ("title",)
    fields = readonly_fields = ("state", *PackChange.model_fields, "rules_version", "id", "created_at", "contents")

    @admin.display(description="Status")
    def state(self, pack: Pack) -> str:
        if pack.status == Pack.Status.PENDING:
            return f"Pending, with {pack.places.count():,} of {pack.size:,} puzzles. Reload the page to see more."
        faults = [f"Index {bad['index']}, {bad['reason']}: {bad['detail']}" for bad in pack.errors]
        lines = [f"{pack.get_status_display()}.", *faults, *([pack.error] if pack.error else [])]
        return format_html_join("", "<div>{}</div>", ([line] for line in lines))

    @admin.display(description="Puzzles")
    def contents(self, pack: Pack) -> str:
        places = pack.places.order_by("index").values_list("puzzle_id", "index", "puzzle__level", "puzzle__use")
        rows = ((link(f"Index {index}", "puzzles_puzzle_change", id), *rest) for id, index, *rest in places)
        listed = table(("Puzzle", "Level", "Use"), rows)
        return format_html("<details><summary>Show all {}</summary>{}</details>", len(places), listed)
