"""The /me routes."""

import datetime as dt
from uuid import UUID

from django.db import transaction
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import passwords, receipts, services, tokens
from accounts.authentication import token_in, user_of
from accounts.errors import LastWayIn, NameLocked, NotRegistered, ReauthenticationRequired
from accounts.models import Token
from accounts.tokens import Caller
from core.http import limits
from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import Endpoint, operation
from core.http.problems import NotAuthenticated, NotFound
from games.tables import members
from games.viewer import Viewer
from players import lifecycle, stats
from players.api import answers, export, requests
from puzzles.fields import VariantChoice

DELETION_IS_KNOWN_FOR = dt.timedelta(days=1)


class Me(Endpoint):
    """Answers a repeated deletion, whose token is dead by then."""

    def handle_exception(self, exc: Exception) -> Response:
        is_dead_token = isinstance(exc, NotAuthenticated)
        if is_dead_token and self.request.method == "DELETE" and receipts.find(_deletion(self.request)):
            return Response(status=204)
        return super().handle_exception(exc)


@operation("GET /me", "Read your account", view=Me)
def get_me(caller: Caller) -> answers.Profile:
    return answers.profile(user_of(caller))


@operation("PATCH /me", "Change your name or address", [NameLocked, ReauthenticationRequired], view=Me)
def update_me(caller: Caller, body: requests.ProfileChange) -> answers.Profile:
    """Fields that are left out stay as they are. A new name shows at once, everywhere."""
    email = (body.email or "") if "email" in body.model_fields_set else None
    user = services.update(
        caller,
        username=body.username,
        email=email,
        time_zone=body.time_zone,
        password=body.current_password,
        renamed=members.show_change,
    )
    return answers.profile(user)


@operation("DELETE /me", "Delete your account", view=Me)
def delete_me(request: Request, caller: Caller) -> None:
    """Leaves every table, and removes the account with its games, results and puzzles. There is no way back.

    For a day, a repeat with the same token answers 204 too.
    """
    with transaction.atomic():
        lifecycle.delete(caller.id)
        receipts.keep(_deletion(request), DELETION_IS_KNOWN_FOR)


def _deletion(request: Request) -> receipts.Key:
    return "deleted", token_in(request.headers.get("Authorization", ""))


@operation("POST /me/password", "Change your password", [NotRegistered, ReauthenticationRequired])
def change_password(request: Request, caller: Caller, body: requests.PasswordChange) -> None:
    """Signs every other device out. A wrong `current_password` is a 400. A repeat changes nothing."""
    limits.SIGN_IN.spend(limits.address(request))
    passwords.change(user_of(caller), body.current_password, body.new_password, caller)


@operation("GET /me/devices", "List your devices")
def list_devices(caller: Caller, query: PageQuery) -> Page[answers.Device]:
    """Newest first."""
    devices = Token.objects.filter(user_id=caller.id)
    order = ["-created_at", "-id"]
    return paginate(query, devices, order, lambda token: answers.device(token, caller.token_id))


@operation("DELETE /me/devices/<id:id>", "Sign a device out", [LastWayIn])
def delete_device(caller: Caller, id: UUID, query: requests.SignOut) -> None:
    if not tokens.revoke(caller, id, abandon_guest=query.abandon_guest):
        raise NotFound


class StatsQuery(VariantChoice):
    today: dt.date | None = None
    """The player's own date, by which the streak is judged."""


@operation("GET /me/stats", "Read your statistics")
def get_stats(caller: Caller, query: StatsQuery) -> stats.Stats:
    """Unranked games count too. Offline games count from their first move."""
    return stats.of(caller.id, query.today, query.variant)


@operation("GET /me/export", "Export all your data")
def export_me(caller: Caller, viewer: Viewer) -> export.Download[export.Export]:
    """Everything stored about you, but for hashes, solutions and puzzles that you have not reached."""
    limits.EXPORT.spend(caller.id)
    return export.download(user_of(caller), viewer)
