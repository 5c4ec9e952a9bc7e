"""What staff do to webhooks, from the API or the admin. Each change is logged, without the secret or the URL's path."""

import base64
import secrets
from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

import httpx
from django.db import transaction
from django.utils import timezone
from typing_extensions import TypedDict

from core import outbox
from core.http.problems import Conflict, Invalid, NotFound, or_404
from core.models import Delivery, Webhook
from ops.staff.audit import Actor, Value, record
from ops.webhooks import addresses, backlog

OLD_SECRET_LIFETIME = timedelta(days=1)
MOST_SECRETS = 10


class WebhookDisabled(Conflict):
    """This webhook is disabled. Enable it first."""


class TooManySecrets(Conflict):
    """Ten secrets sign for this webhook. Wait until the oldest has had its day."""


class Redelivered(TypedDict):
    """`count` is at most 1,000. With `more`, a worker goes on with the others."""

    count: int
    more: bool


def create(actor: Actor, *, url: str, events: Sequence[str]) -> Webhook:
    addresses.check_url(url)
    if Webhook.objects.count() >= Webhook.MOST:
        raise Invalid.at("body", f"There can be {Webhook.MOST} webhooks. Delete one first.")
    with transaction.atomic():
        hook = Webhook.objects.create(url=url, events=_checked(events), secret=_new_secret())
        record(actor, "create_webhook", hook.id, **{name: (None, value) for name, value in _logged(hook).items()})
    return hook


def change(
    actor: Actor, id: UUID, *, url: str | None = None, events: Sequence[str] | None = None, enabled: bool | None = None
) -> Webhook:
    """None leaves a field as it is."""
    if url is not None:
        addresses.check_url(url)
    with transaction.atomic():
        hook = find(id, lock=True)
        before, moved = _logged(hook), url not in (None, hook.url)
        hook.url, hook.events = url or hook.url, hook.events if events is None else _checked(events)
        if enabled is not None:
            hook.disabled_reason = None if enabled else hook.disabled_reason or Webhook.BY_STAFF
        if moved or enabled:
            hook.paused_until = None
        hook.save()
        if hook.disabled_reason:
            backlog.disable(hook, hook.disabled_reason)
        fields = {name: (before[name], value) for name, value in _logged(hook).items()}
        record(actor, "change_webhook", id, url_changed=(False, moved), **fields)
    return hook


@transaction.atomic
def rotate_secret(actor: Actor, id: UUID) -> Webhook:
    """Each replaced secret signs for its own day, so a request that is repeated does not cost the receiver its one."""
    hook = find(id, lock=True)
    signing = hook.signing_secrets()
    if len(signing) >= MOST_SECRETS:
        raise TooManySecrets
    until = (timezone.now() + OLD_SECRET_LIFETIME).timestamp()
    hook.old_secrets = {secret: hook.old_secrets.get(secret, until) for secret in signing}
    hook.secret = _new_secret()
    hook.save()
    record(actor, "rotate_webhook_secret", id)
    return hook


@transaction.atomic
def delete(actor: Actor, id: UUID) -> None:
    backlog.delete(find(id, lock=True))
    record(actor, "delete_webhook", id)


@transaction.atomic
def redeliver(actor: Actor, hook_id: UUID, delivery_id: UUID | None = None) -> Redelivered:
    """Send one delivery again, or all that have failed."""
    hook = find(hook_id, lock=True)
    if hook.disabled_reason:
        raise WebhookDisabled
    if delivery_id is None:
        count, more = backlog.resend(hook), hook.resend_before is not None
    elif backlog.send_again(Delivery.objects.filter(webhook=hook, id=delivery_id)):
        count, more = 1, False
    else:
        raise NotFound("This webhook has no such delivery.")
    record(actor, "redeliver", delivery_id or hook_id, count=(0, count), more=(False, more))
    return {"count": count, "more": more}


def find(id: UUID, *, lock: bool = False) -> Webhook:
    hooks = Webhook.objects.select_for_update() if lock else Webhook.objects.all()
    return or_404(hooks.filter(id=id).first(), "There is no such webhook.")


def _new_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


def _checked(events: Sequence[str]) -> list[str]:
    for index, event in enumerate(events):
        if event not in outbox.EVENTS:
            raise Invalid.at(f"events.{index}", f"The events are {', '.join(outbox.EVENTS)}.")
    return list(dict.fromkeys(events))


def _logged(hook: Webhook) -> dict[str, Value]:
    return {"host": httpx.URL(hook.url).host, "events": " ".join(hook.events), "enabled": not hook.disabled_reason}
