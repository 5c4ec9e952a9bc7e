"""Webhooks and their deliveries. A change is logged without the secret or the URL's path."""

import base64
import secrets
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated, Literal
from uuid import UUID

import httpx
from django.db import transaction
from django.utils import timezone
from pydantic import Field
from typing_extensions import TypedDict

from core import models, outbox
from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.problems import Conflict, Invalid, NotFound, or_404
from core.http.responses import Accepted, Created
from core.http.rows import show
from core.http.validation import Body, Text
from ops.staff.audit import Actor, Value, record
from ops.webhooks import addresses, backlog

OLD_SECRET_LIFETIME = timedelta(days=1)
MOST_SECRETS = 10

DeliveryStatus = Literal["pending", "delivered", "failed"]
Url = Annotated[Text, Field(min_length=1, max_length=2000)]
Events = Annotated[list[str], Field(min_length=1, max_length=50, description=f"Any of {', '.join(outbox.EVENTS)}.")]


class WebhookDisabled(Conflict):
    """This webhook is disabled. Enable it first."""


class TooManySecrets(Conflict):
    """Ten secrets sign for this webhook. Wait until the oldest has had its day."""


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


class Redelivered(TypedDict):
    """`count` is at most 1,000. With `more`, a worker goes on with the others."""

    count: int
    more: bool


@operation("GET /ops/webhooks", "List the webhooks")
def list_webhooks(query: PageQuery) -> Page[Webhook]:
    return paginate(query, models.Webhook.objects.all(), ["created_at", "id"], partial(show, Webhook))


@operation("POST /ops/webhooks", "Add a webhook", scope="configure")
def create_webhook(actor: Actor, body: NewWebhook) -> Created[CreatedWebhook]:
    """It gets the events that happen from now on. Its address must be public, unless the operator allows it."""
    addresses.check_url(body.url)
    if models.Webhook.objects.count() >= models.Webhook.MOST:
        raise Invalid.at("body", f"There can be {models.Webhook.MOST} webhooks. Delete one first.")
    with transaction.atomic():
        hook = models.Webhook.objects.create(url=body.url, events=_checked(body.events), secret=_new_secret())
        record(actor, "create_webhook", hook.id, **{name: (None, value) for name, value in _logged(hook).items()})
    return Created(show(CreatedWebhook, hook))


@operation("GET /ops/webhooks/<id:id>", "Read a webhook")
def get_webhook(id: UUID) -> Webhook:
    return show(Webhook, _find(id))


@operation("PATCH /ops/webhooks/<id:id>", "Change, disable or enable a webhook", scope="configure")
def update_webhook(actor: Actor, id: UUID, body: WebhookChange) -> Webhook:
    """While it is disabled, its events are stored as failed deliveries, which can be sent again."""
    if body.url:
        addresses.check_url(body.url)
    with transaction.atomic():
        hook = _find(id, lock=True)
        before, moved = _logged(hook), body.url not in (None, hook.url)
        hook.url, hook.events = body.url or hook.url, _checked(body.events) if body.events else hook.events
        if body.enabled is not None:
            hook.disabled_reason = None if body.enabled else hook.disabled_reason or hook.BY_STAFF
        if moved or body.enabled:
            hook.paused_until = None
        hook.save()
        if hook.disabled_reason:
            backlog.disable(hook, hook.disabled_reason)
        fields = {name: (before[name], value) for name, value in _logged(hook).items()}
        record(actor, "change_webhook", id, url_changed=(False, moved), **fields)
    return show(Webhook, hook)


@operation("DELETE /ops/webhooks/<id:id>", "Delete a webhook", scope="configure")
@transaction.atomic
def delete_webhook(actor: Actor, id: UUID) -> None:
    backlog.delete(_find(id, lock=True))
    record(actor, "delete_webhook", id)


@operation("POST /ops/webhooks/<id:id>/secret", "Give a webhook a new secret", [TooManySecrets], scope="configure")
@transaction.atomic
def rotate_webhook_secret(actor: Actor, id: UUID) -> CreatedWebhook:
    """For a day, deliveries are signed with the old one too."""
    hook = _find(id, lock=True)
    signing = hook.signing_secrets()
    if len(signing) >= MOST_SECRETS:
        raise TooManySecrets
    # Each replaced secret signs for its own day, so a request that is repeated does not cost the receiver its one.
    until = (timezone.now() + OLD_SECRET_LIFETIME).timestamp()
    hook.old_secrets = {secret: hook.old_secrets.get(secret, until) for secret in signing}
    hook.secret = _new_secret()
    hook.save()
    record(actor, "rotate_webhook_secret", id)
    return show(CreatedWebhook, hook)


@operation("GET /ops/webhooks/<id:id>/deliveries", "List a webhook's deliveries")
def list_deliveries(id: UUID, query: DeliveryFilter) -> Page[Delivery]:
    """Newest first, for 14 days."""
    rows = models.Delivery.objects.filter(webhook=_find(id), **models.Delivery.BY_STATUS[query.status])
    return paginate(query, rows, ["-created_at", "-id"], lambda row: show(Delivery, row, next_attempt_at=row.due_at))


@operation(
    "POST /ops/webhooks/<id:id>/deliveries/<id:delivery_id>/redeliver",
    "Send a delivery again",
    [WebhookDisabled],
    scope="configure",
)
@transaction.atomic
def redeliver(actor: Actor, id: UUID, delivery_id: UUID) -> Accepted[Redelivered]:
    if not backlog.send_again(models.Delivery.objects.filter(webhook=_lock_enabled(id), id=delivery_id)):
        raise NotFound("This webhook has no such delivery.")
    record(actor, "redeliver", delivery_id, count=(0, 1))
    return Accepted({"count": 1, "more": False})


@operation(
    "POST /ops/webhooks/<id:id>/redeliver", "Send all failed deliveries again", [WebhookDisabled], scope="configure"
)
@transaction.atomic
def redeliver_failed(actor: Actor, id: UUID) -> Accepted[Redelivered]:
    hook = _lock_enabled(id)
    count, more = backlog.resend(hook), hook.resend_before is not None
    record(actor, "redeliver", id, count=(0, count), more=(False, more))
    return Accepted({"count": count, "more": more})


def _find(id: UUID, *, lock: bool = False) -> models.Webhook:
    hooks = models.Webhook.objects.select_for_update() if lock else models.Webhook.objects.all()
    return or_404(hooks.filter(id=id).first(), "There is no such webhook.")


def _lock_enabled(id: UUID) -> models.Webhook:
    hook = _find(id, lock=True)
    if not hook.enabled:
        raise WebhookDisabled
    return hook


def _new_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


def _checked(events: list[str]) -> list[str]:
    for index, event in enumerate(events):
        if event not in outbox.EVENTS:
            raise Invalid.at(f"events.{index}", f"The events are {', '.join(outbox.EVENTS)}.")
    return list(dict.fromkeys(events))


def _logged(hook: models.Webhook) -> dict[str, Value]:
    return {"host": httpx.URL(hook.url).host, "events": " ".join(hook.events), "enabled": hook.enabled}
