"""The admin's pages for webhooks and their deliveries."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from core.models import Delivery, Webhook
from ops.staff.admin.base import StaffPage, as_id, link
from ops.staff.admin.forms import StaffForm
from ops.staff.api import webhooks as api
from ops.staff.audit import Actor

MOST_SELECTED = 200


class NewWebhookForm(StaffForm):
    body = api.NewWebhook

    def save(self) -> HttpResponse:
        secret = api.create_webhook(self.actor, api.NewWebhook(**self.edits())).answer["secret"]
        return self.done(f"Its secret is {secret} and is shown only now.", "admin:core_webhook_changelist")


class WebhookForm(StaffForm):
    body = api.NewWebhook

    def save(self) -> None:
        api.update_webhook(self.actor, self.row.id, api.WebhookChange(**self.edits()))


@admin.register(Webhook)
class WebhookPage(StaffPage):
    scope = "configure"
    add_form, change_form = NewWebhookForm, WebhookForm
    ordering = ("created_at",)
    list_display = ("url", "state", "delivered_at", "log")
    fields = readonly_fields = (*list_display, "events")
    actions = ("enable", "disable", "send_failed_again", "rotate_secret", "remove")

    @admin.display
    def state(self, hook: Webhook) -> str:
        return f"Disabled. {hook.disabled_reason}" if hook.disabled_reason else "Enabled"

    @admin.display(description="Deliveries")
    def log(self, hook: Webhook) -> str:
        return link("Show", "core_delivery_changelist", q=hook.id)

    @admin.action(description="Enable the selected webhooks")
    def enable(self, request: HttpRequest, selected: QuerySet[Webhook]) -> None:
        self.act(request, selected, "Webhooks enabled: {}.", api.update_webhook, api.WebhookChange(enabled=True))

    @admin.action(description="Disable the selected webhooks")
    def disable(self, request: HttpRequest, selected: QuerySet[Webhook]) -> None:
        self.act(request, selected, "Webhooks disabled: {}.", api.update_webhook, api.WebhookChange(enabled=False))

    @admin.action(description="Send their failed deliveries again")
    def send_failed_again(self, request: HttpRequest, selected: QuerySet[Webhook]) -> None:
        self.act(request, selected, "Webhooks whose failed deliveries will be sent again: {}.", api.redeliver_failed)

    @admin.action(description="Give the selected webhooks new secrets")
    def rotate_secret(self, request: HttpRequest, selected: QuerySet[Webhook]) -> None:
        for hook in self.act(request, selected, "New secrets: {}. The old sign for a day.", api.rotate_webhook_secret):
            messages.info(request, f"The secret for {hook['url']} is {hook['secret']} and is shown only now.")

    @admin.action(description="Delete the selected webhooks that are disabled")
    def remove(self, request: HttpRequest, selected: QuerySet[Webhook]) -> None:
        for hook in selected:
            if hook.enabled:
                messages.error(request, f"The webhook to {hook.url} is enabled. Disable it first.")
            else:
                api.delete_webhook(Actor.in_admin(request), hook.id)
                messages.info(request, f"The webhook to {hook.url} was deleted.")


@admin.register(Delivery)
class DeliveryPage(StaffPage):
    scope = "configure"
    ordering = ("-created_at",)
    list_display = ("created_at", "hook", "type", "status", "attempts", "last_error")
    readonly_fields = fields = ("id", *list_display, "last_status", "attempted_at", "due_at", "body")
    search_fields = ("id",)
    search_help_text = "A webhook's id."
    actions = ("send_again",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Delivery]:
        """Without those of a deleted webhook, which are on their way out."""
        hook_ids = list(Webhook.objects.values_list("id", flat=True))
        return Delivery.objects.filter(webhook_id__in=hook_ids).select_related("webhook")

    @admin.display(description="Webhook")
    def hook(self, delivery: Delivery) -> str:
        return link(delivery.webhook.url, "core_webhook_change", delivery.webhook_id)

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Delivery], search_term: str) -> Any:
        return queryset.filter(webhook_id__in=[as_id(search_term)]) if search_term else queryset, False

    @admin.action(description="Send the selected deliveries again")
    def send_again(self, request: HttpRequest, selected: QuerySet[Delivery]) -> None:
        hooks = dict(selected.values_list("id", "webhook_id")[: MOST_SELECTED + 1])
        if len(hooks) > MOST_SELECTED:
            advice = "A webhook's own action sends all its failed ones."
            messages.error(request, f"Nothing was sent. Select up to {MOST_SELECTED} deliveries. {advice}")
        else:
            news = "Deliveries that will be sent again: {}."
            self.act(request, selected.filter(id__in=hooks), news, lambda by, id: api.redeliver(by, hooks[id], id))
