"""Webhooks and their deliveries."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field
from typing_extensions import TypedDict

from core import models, outbox
from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.responses import Accepted, Created
from core.http.rows import show
from core.http.validation import Body, Text
from ops.staff import webhooks
from ops.staff.audit import Actor
from ops.staff.webhooks import Redelivered

DeliveryStatus = Literal["pending", "delivered", "failed"]
Url = Annotated[Text, Field(min_length=1, max_length=2000)]
Events = Annotated[list[str], Field(min_length=1, max_length=50, description=f"Any of {', '.join(outbox.EVENTS)}.")]


class NewWebhook(Body):
    url: Url
    events: Events


class WebhookChange(Body):
    url: Url | None = None
    events: Events | None = None
    enabled: bool | None = None


class DeliveryFilter(PageQuery):
    status: DeliveryStatus | None = None


class Webhook(TypedDict):
    """`delivered_at` is when its receiver last took an event."""

    id: UUID
    url: str
    events: list[str]
    enabled: bool
    disabled_reason: str | None
    created_at: datetime
    delivered_at: datetime | None


class CreatedWebhook(Webhook):
    """`secret` signs its deliveries, and cannot be read again."""

    secret: str


class Delivery(TypedDict):
    """One event for one webhook. `id` is its `webhook-id`, and `body` the text that is sent."""

    id: UUID
    type: str
    status: DeliveryStatus
    body: str
    attempts: int
    last_status: int | None
    last_error: str | None
    created_at: datetime
    attempted_at: datetime | None
    next_attempt_at: datetime | None


@operation("GET /ops/webhooks", "List the webhooks")
def list_webhooks(query: PageQuery) -> Page[Webhook]:
    return paginate(query, models.Webhook.objects.all(), ["created_at", "id"], _webhook)


@operation("POST /ops/webhooks", "Add a webhook", scope="configure")
def create_webhook(actor: Actor, body: NewWebhook) -> Created[CreatedWebhook]:
    """It gets the events that happen from now on. Its address must be public, unless the operator allows it."""
    hook = webhooks.create(actor, url=body.url, events=body.events)
    return Created(CreatedWebhook(**_webhook(hook), secret=hook.secret))


@operation("GET /ops/webhooks/<id:id>", "Read a webhook")
def get_webhook(id: UUID) -> Webhook:
    return _webhook(webhooks.find(id))


@operation("PATCH /ops/webhooks/<id:id>", "Change, disable or enable a webhook", scope="configure")
def update_webhook(actor: Actor, id: UUID, body: WebhookChange) -> Webhook:
    """While it is disabled, its events are stored as failed deliveries, which can be sent again."""
    return _webhook(webhooks.change(actor, id, **body.model_dump()))


@operation("DELETE /ops/webhooks/<id:id>", "Delete a webhook", scope="configure")
def delete_webhook(actor: Actor, id: UUID) -> None:
    webhooks.delete(actor, id)


@operation(
    "POST /ops/webhooks/<id:id>/secret", "Give a webhook a new secret", [webhooks.TooManySecrets], scope="configure"
)
def rotate_webhook_secret(actor: Actor, id: UUID) -> CreatedWebhook:
    """For a day, deliveries are signed with the old one too."""
    hook = webhooks.rotate_secret(actor, id)
    return CreatedWebhook(**_webhook(hook), secret=hook.secret)


@operation("GET /ops/webhooks/<id:id>/deliveries", "List a webhook's deliveries")
def list_deliveries(id: UUID, query: DeliveryFilter) -> Page[Delivery]:
    """Newest first, for 14 days."""
    rows = models.Delivery.objects.filter(webhook=webhooks.find(id), **models.Delivery.BY_STATUS[query.status])
    return paginate(query, rows, ["-created_at", "-id"], _delivery)


@operation(
    "POST /ops/webhooks/<id:id>/deliveries/<id:delivery_id>/redeliver",
    "Send a delivery again",
    [webhooks.WebhookDisabled],
    scope="configure",
)
def redeliver(actor: Actor, id: UUID, delivery_id: UUID) -> Accepted[Redelivered]:
    return Accepted(webhooks.redeliver(actor, id, delivery_id))


@operation(
    "POST /ops/webhooks/<id:id>/redeliver",
    "Send all failed deliveries again",
    [webhooks.WebhookDisabled],
    scope="configure",
)
def redeliver_failed(actor: Actor, id: UUID) -> Accepted[Redelivered]:
    return Accepted(webhooks.redeliver(actor, id))


def _webhook(hook: models.Webhook) -> Webhook:
    return show(Webhook, hook, enabled=hook.disabled_reason is None)


def _delivery(row: models.Delivery) -> Delivery:
    return show(Delivery, row, next_attempt_at=row.due_at)
