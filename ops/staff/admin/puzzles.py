"""The admin's pages for stored puzzles."""

from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.utils.html import format_html

from ops.staff.admin.base import ChoiceFilter, StaffPage, as_id
from ops.staff.api.pool import withdraw_puzzle
from puzzles.engine.levels import LEVELS
from puzzles.grid import EMPTY
from puzzles.identity import id_of
from puzzles.layouts import variants
from puzzles.models import Puzzle

MOST_WITHDRAWN = 100


class LevelFilter(ChoiceFilter):
    title = parameter_name = "level"
    values = [str(level) for level in LEVELS]


class UseFilter(ChoiceFilter):
    """Each use has an index of its own, so a list shows one use. A search finds a puzzle whatever its use."""

    title = parameter_name = "use"
    values: Sequence[str] = Puzzle.Use.values

    def value(self) -> str:
        asked = super().value()
        return asked if asked and asked in self.values else self.values[0]

    def choices(self, changelist: Any) -> Iterator[Any]:
        _all, *uses = super().choices(changelist)
        return iter(uses)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset if request.GET.get("q") else super().queryset(request, queryset)


class VariantFilter(UseFilter):
    """The pool's index begins with the variant, so a list shows one variant."""

    title = parameter_name = "variant"
    values = variants.NAMES


@admin.register(Puzzle)
class PuzzlePage(StaffPage):
    scope = "puzzles"
    ordering = ("level", "id")
    list_display = ("id", "level", "rating", "technique", "expected_seconds", "use", "daily__date")
    list_select_related = ("daily",)
    list_filter = (UseFilter, VariantFilter, LevelFilter)
    search_fields = ("id",)
    search_help_text = "A puzzle's id, or its 81 givens."
    fields = readonly_fields = ("grid", "id", "line", "variant", "level", "rating", "technique", "use", "created_at")
    actions = ("withdraw",)

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Puzzle], search_term: str) -> Any:
        if not search_term:
            return queryset, False
        return queryset.filter(id=as_id(search_term) or id_of(search_term.strip().replace(".", EMPTY))), False

    @admin.display
    def grid(self, puzzle: Puzzle) -> str:
        from puzzles import picture  # Late, so that no start waits for ReportLab.

        images = (
            quote(picture.svg(puzzle.layout, puzzle.givens, digits)) for digits in (puzzle.givens, puzzle.solution)
        )
        return format_html(
            '<img alt="The puzzle" style="max-width: 100%" src="data:image/svg+xml,{}">'
            "<details><summary>Show the solution</summary>"
            '<img alt="The solution" style="max-width: 100%" src="data:image/svg+xml,{}"></details>',
            *images,
        )

    @admin.display(description="Givens")
    def line(self, puzzle: Puzzle) -> str:
        return format_html("<code>{}</code>", puzzle.givens)

    @admin.action(description="Withdraw the selected puzzles for good")
    def withdraw(self, request: HttpRequest, selected: QuerySet[Puzzle]) -> HttpResponse | None:
        puzzles = list(selected[: MOST_WITHDRAWN + 1])
        if len(puzzles) > MOST_WITHDRAWN:  # "Select all" must not empty the pool.
            self.message_user(request, f"Select {MOST_WITHDRAWN} puzzles at most. None was withdrawn.", messages.ERROR)
            return None
        if "confirmed" not in request.POST:
            title = f"Withdraw {len(puzzles)} puzzle{pluralize(len(puzzles))}?"
            return self.page(request, "withdraw.html", title, puzzles=puzzles)
        self.act(request, selected[:MOST_WITHDRAWN], "Puzzles withdrawn: {}.", withdraw_puzzle)
        return None
