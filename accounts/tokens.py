"""Issuing tokens, and finding out whose one is."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from typing import cast
from uuid import UUID

from django.db import connection
from django.db.models import F
from django.utils import timezone
from rest_framework.request import Request

from accounts import receipts
from accounts.errors import LastWayIn
from accounts.models import Token, User
from core import scopes, sql
from core.scopes import Scope

# A device's `last_used_at` may lag by this much, so that a request seldom writes it.
USE_PRECISION = timedelta(hours=1)
FRESH_FOR = timedelta(minutes=10)
# Every request runs this, and building it with the ORM would cost several times as much as running it.
HOLDER = """
SELECT CAST(user_id AS text), CAST(token.id AS text), is_guest, is_staff, banned, staff_scopes, last_used_at < %s
FROM accounts_token AS token JOIN accounts_user ON accounts_user.id = user_id WHERE digest = %s
"""


@dataclass(frozen=True, slots=True)
class Caller:
    """Who sent a request. It stands in for the user's row, which most requests never need."""

    id: UUID
    token_id: UUID
    is_guest: bool
    is_staff: bool
    banned: bool
    scopes: tuple[Scope, ...] = ()
    is_authenticated = True

    @staticmethod
    def of(request: Request) -> "Caller":
        return cast(Caller, request.user)


def issue(user: User, *, device: str = "") -> str:
    """A new token for `user`. This is the only time that it can be read."""
    token = f"nf_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, digest=digest(token), device=device.replace("\0", "")[:200])
    return token


def look_up(token: str) -> Caller | None:
    now = timezone.now()
    rows = sql.execute(
        HOLDER, [connection.ops.adapt_datetimefield_value(now - USE_PRECISION), digest(token)]
    ).fetchall()
    if not rows:
        return None
    user_id, token_id, is_guest, is_staff, banned, stored, is_stale = rows[0]
    if is_stale:
        Token.objects.filter(id=token_id).update(last_used_at=now)
    held = scopes.held(is_staff=is_staff, stored=stored)
    return Caller(UUID(user_id), UUID(token_id), bool(is_guest), bool(is_staff), bool(banned), held)


def revoke(sender: Caller, token_id: UUID, *, abandon_guest: bool) -> bool:
    """Sign one of the sender's devices out, and say whether they had it."""
    if sender.is_guest and token_id == sender.token_id and not abandon_guest:
        raise LastWayIn("A guest who signs out loses all their games. Register first, or send `abandon_guest=true`.")
    return bool(Token.objects.filter(id=token_id, user_id=sender.id).delete()[0])


def mark_fresh(token: str) -> None:
    """Note that this token's holder has just proved who they are."""
    for id in Token.objects.filter(digest=digest(token)).values_list("id", flat=True):
        receipts.keep(("signed in", id), FRESH_FOR)


def is_fresh(token_id: UUID) -> bool:
    return receipts.find(("signed in", token_id)) is not None


def watch_first_use(token: str) -> UUID:
    """Date a new token's last use so far back that its first request moves it. Returns the token's id."""
    row = Token.objects.get(digest=digest(token))
    row.last_used_at = row.created_at - 2 * USE_PRECISION
    row.save(update_fields=["last_used_at"])
    return row.id


def revoke_if_unused(token_id: UUID) -> bool:
    """For a token that was given to `watch_first_use`."""
    return bool(Token.objects.filter(id=token_id, last_used_at__lt=F("created_at")).delete()[0])


def digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()  # 256 random bits need no salt and no slow hash.
