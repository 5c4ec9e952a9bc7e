"""The admin's pages for wallets: the ledger, and granting items."""

from typing import Any, cast
from uuid import UUID, uuid4

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse

from accounts import wallet
from accounts.models import LedgerEntry
from games.sudoku import rulesets
from ops.staff.admin.base import StaffPage, as_id, user_id_of
from ops.staff.admin.forms import StaffForm
from ops.staff.api.economy import NewGrant, create_grant
from puzzles.models import Pack


class GrantForm(StaffForm):
    body, left_out, button = NewGrant, ["id"], "Grant"
    page_id = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)
    user = forms.CharField(help_text="Their full name or id.")
    new_item = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.initial = {"user": request.GET.get("user")}

    def clean_user(self) -> Any:
        if user_id := user_id_of(self.cleaned_data["user"]):
            return user_id
        raise forms.ValidationError("There is no such user.")

    def clean(self) -> None:
        """Ask once about an item that is unknown, since a mistyped one is of no use to the player."""
        item, confirmed = self.cleaned_data.get("item"), self.cleaned_data.pop("new_item", "")
        if self.errors or item in (None, confirmed):
            return
        known = _known_items(self.cleaned_data["user"])
        if item not in known:
            self.data = {**cast(QueryDict, self.data).dict(), "new_item": item}
            others = f" Known items: {', '.join(sorted(known))}." if known else ""
            self.add_error("item", f"No rule set or pack takes “{item}”.{others} Press Grant again to book it anyway.")

    def save(self) -> HttpResponse:
        wanted = NewGrant(id=self.request_id(), **self.edits())
        balance = create_grant(self.actor, self.cleaned_data["user"], wanted).answer["balance"]
        entry = LedgerEntry.objects.get(grant_id=wanted.id)
        listed = f"{reverse('admin:accounts_ledgerentry_changelist')}?q={entry.user_id}"
        return self.done(f"Booked: {entry}. {entry.user} now has {balance:,}.", listed)


def _known_items(user_id: UUID) -> set[str]:
    """Those that a rule set or a pack takes, and those that this player holds."""
    taken = {item for rules in rulesets.all_current() for item in rules.items.values()}
    keys = Pack.objects.values_list("item", flat=True).distinct()
    return taken | {key for key in keys if key} | {item for item, held in wallet.balances(user_id).items() if held}


@admin.register(LedgerEntry)
class LedgerPage(StaffPage):
    scope = "grant"
    add_form = GrantForm
    ordering = ("-id",)
    list_display = ("created_at", "user", "item", "amount", "reason")
    list_select_related = ("user",)
    search_fields = ("id",)
    search_help_text = "A user's full name or id, or a grant's id."
    readonly_fields = fields = (
        *list_display,
        "grant_id",
        "requested",
        "until",
        "source",
        "use",
        "paid_by",
        "game_id",
        "move_id",
    )

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[LedgerEntry], search_term: str) -> Any:
        found = Q(user_id=user_id_of(search_term)) | Q(grant_id__in=[as_id(search_term)])
        return queryset.filter(found) if search_term else queryset, False
