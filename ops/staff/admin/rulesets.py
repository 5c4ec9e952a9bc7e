"""The admin's pages for rule sets."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from core.http.problems import Problem
from games.sudoku import rulesets
from games.sudoku.rules.ruleset import CLASSIC
from games.sudoku.rulesets import RuleSetVersion
from ops.staff.admin.base import StaffPage, table
from ops.staff.admin.forms import StaffForm
from ops.staff.api.economy import OfferChange, RuleSetChanges, flat_fields, offer_ruleset, publish_ruleset
from ops.staff.audit import Actor

OFFERS = {"offer": {"offered": True}, "withdraw": {"offered": False}, "default": {"offered": True, "default": True}}


class RulesForm(StaffForm):
    """`?from=` names the set to start from. Under another name, that makes a new set."""

    body, left_out, button = RuleSetChanges, ["based_on"], "Publish"
    name = forms.CharField()

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.base = next((one for one in rulesets.all_current() if one.name == request.GET.get("from")), CLASSIC)
        self.initial = flat_fields(self.base) | ({"name": ""} if self.base is CLASSIC else {})
        self.about = (
            f"This starts from {self.base.name}. Running games keep their version. Another name makes another set. "
            "A joker without a price is not offered."
        )

    def clean_name(self) -> str:
        """A copy must not replace a set that is in use."""
        name: str = self.cleaned_data["name"]
        if name not in (self.initial["name"], CLASSIC.name) and rulesets.find(name):
            raise forms.ValidationError("There is a set of this name. To change it, open it from the list.")
        return name

    def save(self) -> HttpResponse:
        whole = self.edits(whole=True)  # A request replaces all items, and all free uses.
        free = {use: free | {"per": free["per"] or "day"} for use, free in whole["free"].items() if free["count"]}
        changes = self.edits() | {"based_on": self.base.name, "items": whole["items"], "free": free}
        book = publish_ruleset(self.actor, self.cleaned_data["name"], RuleSetChanges.model_validate(changes))
        news = f"New games of {book['ruleset']} play by version {book['rules_version']}."
        return self.done(news, "admin:sudoku_rulesetversion_changelist")


@admin.register(RuleSetVersion)
class RuleSetPage(StaffPage):
    scope = "configure"
    add_form = RulesForm
    ordering = ("-version",)
    list_display = ("__str__", "created_at")
    readonly_fields = fields = ("name", "version", "created_at", "values")
    change_list_template = "admin/ninefold/ruleset_list.html"

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if request.method == "POST" and "offer" in request.POST and self.has_add_permission(request):
            change = OfferChange(**OFFERS.get(request.POST["offer"], {}))
            try:
                offer_ruleset(Actor.in_admin(request), request.POST.get("name", ""), change)
            except Problem as refusal:
                self.message_user(request, refusal.detail, messages.ERROR)
            return redirect("admin:sudoku_rulesetversion_changelist")
        context = {"current": rulesets.all_current(), "locked": CLASSIC.name, "offers": rulesets.offers()}
        return super().changelist_view(request, context)

    @admin.display
    def values(self, row: RuleSetVersion) -> str:
        return table(("Field", "Value"), flat_fields(rulesets.version(row.version)).items())
