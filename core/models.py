"""The outbox of webhook events."""

import uuid
from typing import ClassVar, Literal

from django.db import models
from django.utils import timezone


class Webhook(models.Model):
    """An address of the studio's, and the types of events that go there.

    `old_secrets` maps each secret that was replaced to the Unix time until which it signs too.
    """

    MOST = 20
    BY_STAFF = "Staff disabled it."

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    url = models.TextField("URL")
    events = models.JSONField()
    secret = models.CharField(max_length=60)
    old_secrets = models.JSONField(default=dict)
    disabled_reason = models.CharField(max_length=100, null=True)
    paused_until = models.DateTimeField(null=True, help_text="Its receiver has asked for a rest.")
    resend_before = models.DateTimeField(null=True, help_text="Failed deliveries up to then are being sent again.")
    created_at = models.DateTimeField(default=timezone.now)
    delivered_at = models.DateTimeField("last delivery", null=True)

    def __str__(self) -> str:
        return f"Webhook {self.id}"

    @property
    def enabled(self) -> bool:
        return self.disabled_reason is None

    def signing_secrets(self) -> list[str]:
        now = timezone.now().timestamp()
        return [self.secret, *(secret for secret, until in self.old_secrets.items() if until > now)]


class Delivery(models.Model):
    """One event for one webhook. It waits while it has a `due_at`."""

    BY_STATUS: ClassVar[dict[str | None, dict[str, object]]] = {
        None: {},
        "pending": {"due_at__isnull": False},
        "delivered": {"delivered": True},
        "failed": {"due_at": None, "delivered": False},
    }
    ERASABLE = models.Q(keep=False, due_at=None) & (models.Q(delivered=True) | ~models.Q(type="user.deleted"))
    """What is not waiting, about a deleted user. The news of the deletion holds only an id, and must still arrive."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    # With a constraint, deleting a hook could fail the commit of a move that had just stored an event for it.
    # `ops.webhooks.backlog` removes the deliveries of a deleted hook.
    webhook = models.ForeignKey(Webhook, models.DO_NOTHING, db_constraint=False, db_index=False)
    type = models.CharField(max_length=40)
    user_id = models.UUIDField(null=True, db_index=True, help_text="Whom the event is about.")
    body = models.TextField()
    created_at = models.DateTimeField(db_index=True)
    due_at = models.DateTimeField("next attempt", null=True)
    delivered = models.BooleanField(default=False)
    keep = models.BooleanField(default=True, help_text="False once its user is deleted.")
    attempts = models.PositiveIntegerField(default=0)
    attempted_at = models.DateTimeField(null=True)
    failing_since = models.DateTimeField(null=True)
    last_status = models.PositiveSmallIntegerField(null=True)
    last_error = models.TextField(null=True)

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(fields=["webhook", "created_at", "id"], name="delivery_log"),
            models.Index(fields=["webhook", "due_at"], condition=models.Q(due_at__isnull=False), name="delivery_due"),
            models.Index(
                fields=["webhook", "created_at", "id"],
                condition=models.Q(due_at=None, delivered=False),
                name="delivery_failed",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.type} {self.id}"

    @property
    def status(self) -> Literal["pending", "delivered", "failed"]:
        return "pending" if self.due_at else "delivered" if self.delivered else "failed"
