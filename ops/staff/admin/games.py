"""The admin's pages for games: finding and striking them."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.sudoku import log
from games.sudoku.models import Game
from ops.staff.admin import charts
from ops.staff.admin.base import ChoiceFilter, StaffPage, as_id, user_id_of
from ops.staff.admin.forms import StaffForm
from ops.staff.api.games import GameModeration, moderate_game

IMPLAUSIBLE = Q(unranked_reason="implausible", struck=False, player_struck=False)
"""The games that wait for staff to strike or restore them."""


class QueueFilter(ChoiceFilter):
    title = parameter_name = "queue"
    values = ("implausible",)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        return queryset.filter(IMPLAUSIBLE) if self.value() else queryset


class StrikeForm(StaffForm):
    struck = forms.BooleanField(required=False, help_text="Takes the game off the leaderboards, until it is unticked.")

    def save(self) -> None:
        moderate_game(self.actor, self.row.id, GameModeration(ranked=not self.cleaned_data["struck"]))


@admin.register(Game)
class GamePage(StaffPage):
    """Lists one user's games at a time, or the implausible ones, since only those have an index."""

    scope = "moderate"
    change_form = StrikeForm
    ordering = ("-created_at", "-id")
    list_display = ("created_at", "user", "mode", "level", "status", "score", "time", "ranking")
    list_select_related = ("user",)
    search_fields = ("id",)
    search_help_text = "Search to see games: by a user's full name or id, or by a game's id."
    list_filter = (QueueFilter,)
    fields = readonly_fields = ("struck", "id", *list_display, "moves")
    actions = ("strike", "restore")

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Game], search_term: str) -> Any:
        if request.GET.get("queue") and not search_term:
            return queryset, False
        if id := as_id(search_term):
            return queryset.filter(Q(id=id) | Q(user_id=id)), False
        return queryset.filter(user_id__in=[user_id_of(search_term)]), False

    @admin.display
    def time(self, game: Game) -> str:
        return charts.clock(game.elapsed_ms // 1000)

    @admin.display
    def moves(self, game: Game) -> str:
        return charts.moves(log.read(game))

    @admin.display
    def ranking(self, game: Game) -> str:
        reasons = [game.struck and "struck", game.player_struck and "player unranked", game.unranked_reason]
        return ", ".join(reason for reason in reasons if reason) or "ranked"

    @admin.action(description="Strike the selected games")
    def strike(self, request: HttpRequest, selected: QuerySet[Game]) -> None:
        self.act(
            request, selected.filter(struck=False), "Games struck: {}.", moderate_game, GameModeration(ranked=False)
        )

    @admin.action(description="Restore the selected games")
    def restore(self, request: HttpRequest, selected: QuerySet[Game]) -> None:
        games = selected.filter(Q(struck=True) | Q(unranked_reason="implausible"))
        self.act(request, games, "Games restored: {}.", moderate_game, GameModeration(ranked=True))
