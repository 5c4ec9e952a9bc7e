"""Finding, moderating, exporting and erasing players."""

from datetime import datetime
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from typing_extensions import TypedDict

from accounts import names, passwords
from accounts.errors import NO_USER
from accounts.locks import lock_users
from accounts.models import MergedGuest, User
from accounts.services import announce_change, check_name, save_as
from core import scopes
from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.problems import Invalid, NotFound, or_404
from core.http.rows import show
from core.http.validation import Body, Text
from games.sudoku import ownership
from games.tables import members
from games.viewer import Viewer
from ops.models import AuditEntry
from ops.staff.audit import Actor, Value, record
from players import lifecycle, stats
from players.api import wallet
from players.api.answers import Profile, profile
from players.api.export import Download, Export, download
from players.api.me import StatsQuery


class UserFilter(PageQuery):
    username: Text | None = None
    """A name or its beginning, in any case. An exact match comes first."""


class UserModeration(Body):
    ranked: bool | None = None
    """Whether their results stand on the leaderboards."""
    banned: bool | None = None
    """A ban takes those off too, and answers their requests with 403 `account_banned`."""
    username: Text | None = None
    """The player cannot change it afterwards, unless you lift `name_locked`."""
    name_locked: bool | None = None


class ModeratedUser(TypedDict):
    id: UUID
    username: str
    is_guest: bool
    is_staff: bool
    ranked: bool
    banned: bool
    name_locked: bool
    created_at: datetime


class UserProfile(Profile):
    banned: bool
    name_locked: bool


@operation("GET /ops/users", "Find users")
def list_users(query: UserFilter) -> Page[ModeratedUser]:
    return paginate(query, users_named(query.username or ""), ["name_key"], partial(show, ModeratedUser))


@operation("GET /ops/users/<id:id>", "Read a user")
def get_user(id: UUID) -> UserProfile:
    """As their own `GET /me`. Here, and for wallet, statistics and data, a merged guest's id works too."""
    user = find_user(id)
    return {**profile(user), "banned": user.banned, "name_locked": user.name_locked}


@operation("PATCH /ops/users/<id:id>", "Unrank, ban or rename a user", scope="moderate")
@transaction.atomic
def moderate_user(actor: Actor, id: UUID, body: UserModeration) -> ModeratedUser:
    """Every leaderboard shows the change at once, and the opposite value undoes it."""
    user = _locked(id)
    _check_may_change(actor, user)
    if body.banned and user.id == actor.id:
        raise Invalid.at("banned", "You cannot ban yourself: you could not undo it.")
    before: dict[str, Value] = {name: getattr(user, name) for name in UserModeration.model_fields}
    username = user.username if body.username is None else body.username
    if username != user.username:
        check_name(user, username)
        members.show_change(user)
        user.name_locked |= user.id != actor.id
    for name, value in body.model_dump(exclude={"username"}, exclude_none=True).items():
        setattr(user, name, value)
    ownership.follow_player(user)
    save_as(user, username)
    if any(before[name] != getattr(user, name) for name in ("ranked", "banned", "username")):
        announce_change(user)
    record(actor, "change_user", user.id, **{name: (old, getattr(user, name)) for name, old in before.items()})
    return show(ModeratedUser, user)


@operation("DELETE /ops/users/<id:id>", "Erase a user", [Invalid], scope="moderate")
@transaction.atomic
def erase_user(actor: Actor, id: UUID) -> None:
    """As their own `DELETE /me`, whether they are banned or not. There is no way back. A repeat answers 204."""
    if id == actor.id:
        raise Invalid.at("id", "You cannot erase yourself here. Use DELETE /me.")
    if user := lock_users(id).get(id):
        _check_may_change(actor, user)
        lifecycle.delete(id)
        record(actor, "erase_user", id)
    elif not AuditEntry.objects.filter(action="erase_user", target=str(id)).exists():
        raise NotFound(NO_USER)


@operation("GET /ops/users/<id:id>/export", "Export a user's data")
def export_user(request: HttpRequest, actor: Actor, id: UUID) -> Download[Export]:
    """What their own `GET /me/export` holds, whether they are banned or not. The audit log notes it."""
    user = or_404(User.objects.filter(id=id).first(), NO_USER)
    record(actor, "export_user", user.id)
    return download(user, Viewer.on(request, user.id))


@operation("GET /ops/users/<id:id>/wallet", "Read a user's wallet")
def get_user_wallet(id: UUID) -> wallet.Wallet:
    return wallet.wallet_of(find_user(id).id)


@operation("GET /ops/users/<id:id>/wallet/entries", "List a user's wallet entries")
def list_user_wallet_entries(id: UUID, query: PageQuery) -> Page[wallet.WalletEntry]:
    """Newest first."""
    return paginate(query, find_user(id).ledger.all(), ["-id"], wallet.wallet_entry)


@operation("GET /ops/users/<id:id>/stats", "Read a user's statistics")
def get_user_stats(id: UUID, query: StatsQuery) -> stats.Stats:
    return stats.of(find_user(id).id, query.today, query.variant)


def find_user(id: UUID) -> User:
    """The user or, if that was a guest who has signed in, their account."""
    accounts = MergedGuest.objects.filter(id=id).values("account_id")
    return or_404(User.objects.filter(id=id).first() or User.objects.filter(id__in=accounts).first(), NO_USER)


def users_named(beginning: str) -> QuerySet[User]:
    return User.objects.filter(name_key__startswith=names.key(beginning))


@transaction.atomic
def set_password(actor: Actor, user_id: UUID, hashed_password: str) -> None:
    """Also revokes the user's tokens and open resets."""
    passwords.replace(_locked(user_id), hashed_password)
    record(actor, "set_password", user_id)


def _check_may_change(actor: Actor, user: User) -> None:
    if user.is_staff and actor.id not in (None, user.id):
        acting = User.objects.filter(id=actor.id).first()
        scopes.require(acting.scopes if acting else (), scopes.ALL, "Changing other staff")


def _locked(user_id: UUID) -> User:
    return or_404(lock_users(user_id).get(user_id), NO_USER)
