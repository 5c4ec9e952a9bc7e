"""The admin's queue: players' reports, and the implausible games."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html

from accounts.models import Report
from games.sudoku.models import Game
from ops.staff.admin.base import StaffPage, link
from ops.staff.admin.forms import StaffForm
from ops.staff.admin.games import IMPLAUSIBLE
from ops.staff.api.reports import ReportModeration, moderate_report

GAMES_SHOWN = 10


class ReportForm(StaffForm):
    body = ReportModeration

    def save(self) -> None:
        moderate_report(self.actor, self.row.id, ReportModeration(**self.edits()))


@admin.register(Report)
class ReportPage(StaffPage):
    scope = "moderate"
    change_form = ReportForm
    ordering = ("created_at", "id")
    list_display = ("created_at", "player", "reason", "text", "reporter", "status")
    list_select_related = ("user", "reporter")
    list_filter = ("status", "reason")
    fields = readonly_fields = list_display
    actions = ("uphold", "dismiss")
    change_list_template = "admin/ninefold/report_list.html"

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if request.method == "GET" and not request.GET:
            return redirect(f"{request.path}?status__exact=open")
        games = Game.objects.filter(IMPLAUSIBLE).select_related("user").order_by("-created_at")[:GAMES_SHOWN]
        return super().changelist_view(request, {"games": games})

    @admin.display
    def player(self, report: Report) -> str:
        name = link(report.user.username, "accounts_user_change", report.user_id)
        return format_html("<bdi>{}</bdi> · {}", name, link("games", "sudoku_game_changelist", q=report.user_id))

    @admin.action(description="Uphold the selected reports")
    def uphold(self, request: HttpRequest, selected: QuerySet[Report]) -> None:
        news = "Reports upheld: {}. Rename, unrank or ban a player on their own page."
        self.act(request, selected.exclude(status="upheld"), news, moderate_report, ReportModeration(status="upheld"))

    @admin.action(description="Dismiss the selected reports")
    def dismiss(self, request: HttpRequest, selected: QuerySet[Report]) -> None:
        reports = selected.exclude(status="dismissed")
        self.act(request, reports, "Reports dismissed: {}.", moderate_report, ReportModeration(status="dismissed"))
