"""The admin's pages for users: finding, renaming, banning, exporting and erasing them."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path
from django.utils.html import format_html

from accounts import wallet
from accounts.models import User
from ops.staff.admin.base import StaffPage, as_id, link
from ops.staff.admin.forms import StaffForm
from ops.staff.api.players import UserModeration, erase_user, export_user, moderate_user, users_named
from ops.staff.audit import Actor


class UserForm(StaffForm):
    body, field_order = UserModeration, ["username", "name_locked"]

    def save(self) -> None:
        moderate_user(self.actor, self.row.id, UserModeration(**self.edits()))


class ErasureForm(StaffForm):
    about, button = "This deletes the user with all their games, results, puzzles and items.", "Erase"
    sure = forms.BooleanField(label="I know that this cannot be undone")

    def save(self) -> HttpResponse:
        erase_user(self.actor, self.row.id)
        return self.done(f"{self.row} is erased.", "admin:accounts_user_changelist")


@admin.register(User)
class UserPage(StaffPage):
    scope = "moderate"
    change_form = UserForm
    ordering = ("name_key",)
    list_display = ("username", "is_guest", "is_staff", "ranked", "banned", "created_at")
    list_filter = ("is_guest", "is_staff", "ranked", "banned")
    search_fields = ("username",)
    search_help_text = "A user's id, or the beginning of their name."
    readonly_fields = ("their_games", "their_wallet", "their_data", "id", "is_guest", "staff", "created_at")
    fields = ("username", "name_locked", "ranked", "banned", *readonly_fields)

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[User], search_term: str) -> Any:
        id = as_id(search_term)
        return queryset.filter(id=id) if id else queryset & users_named(search_term), False

    @admin.display
    def staff(self, user: User) -> str:
        return f"Yes, with the scopes {', '.join(user.scopes)}" if user.is_staff else "No"

    @admin.display(description="Games")
    def their_games(self, user: User) -> str:
        return link(f"Show their games ({user.games.count():,})", "sudoku_game_changelist", q=user.id)

    @admin.display(description="Wallet")
    def their_wallet(self, user: User) -> str:
        held = ", ".join(f"{amount:,} {item}" for item, amount in wallet.balances(user.id).items()) or "Empty"
        entries = link("Show its entries", "accounts_ledgerentry_changelist", q=user.id)
        grant = link("Give or take items", "accounts_ledgerentry_add", user=user.id)
        return format_html("{}. {} · {}", held, entries, grant)

    @admin.display(description="Data")
    def their_data(self, user: User) -> str:
        export = link("Download their export", "accounts_user_export", user.id)
        return format_html("{} · {}", export, link("Erase this user", "accounts_user_erase", user.id))

    def get_urls(self) -> list[URLPattern]:
        pages: dict[str, Any] = {"export": self.export_view, "erase": self.erase_view}
        own = [
            path(f"<path:id>/{name}/", self.admin_site.admin_view(view), name=f"accounts_user_{name}")
            for name, view in pages.items()
        ]
        return [*own, *super().get_urls()]

    def export_view(self, request: HttpRequest, id: str) -> HttpResponseBase:
        return export_user(request, Actor.in_admin(request), get_object_or_404(User, id=as_id(id)).id)

    def erase_view(self, request: HttpRequest, id: str) -> HttpResponse:
        user = get_object_or_404(User, id=as_id(id))
        return self.form_page(request, ErasureForm(request, user), f"Erase {user}")
