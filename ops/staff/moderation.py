"""What staff do to players and their games. Each change is logged."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import names, passwords
from accounts.errors import NO_USER
from accounts.locks import lock_users
from accounts.models import MergedGuest, Report, User
from accounts.services import announce_change, check_name, save_as
from core import scopes
from core.http.problems import Invalid, NotFound, or_404
from games.sudoku import ownership
from games.sudoku.models import Game
from games.tables import members
from games.viewer import Viewer
from ops.models import AuditEntry
from ops.staff.audit import Actor, Value, record
from players import lifecycle
from players.api import export


def find_user(id: UUID) -> User:
    """The user or, if that was a guest who has signed in, their account."""
    accounts = MergedGuest.objects.filter(id=id).values("account_id")
    return or_404(User.objects.filter(id=id).first() or User.objects.filter(id__in=accounts).first(), NO_USER)


def users_named(beginning: str) -> QuerySet[User]:
    return User.objects.filter(name_key__startswith=names.key(beginning))


@transaction.atomic
def change_user(
    actor: Actor,
    user_id: UUID,
    *,
    ranked: bool | None = None,
    banned: bool | None = None,
    username: str | None = None,
    name_locked: bool | None = None,
) -> User:
    """None leaves a field as it is, but a new name for somebody else locks it."""
    user = _locked(user_id)
    _check_may_change(actor, user)
    if banned and user.id == actor.id:
        raise Invalid.at("banned", "You cannot ban yourself: you could not undo it.")
    before: dict[str, Value] = {name: getattr(user, name) for name in ("ranked", "banned", "username", "name_locked")}
    user.ranked = user.ranked if ranked is None else ranked
    user.banned = user.banned if banned is None else banned
    if username is not None and username != user.username:
        check_name(user, username)
        members.show_change(user)
        user.name_locked |= user.id != actor.id
    user.name_locked = user.name_locked if name_locked is None else name_locked
    ownership.follow_player(user)
    save_as(user, user.username if username is None else username)
    if any(before[name] != getattr(user, name) for name in ("ranked", "banned", "username")):
        announce_change(user)
    record(actor, "change_user", user.id, **{name: (old, getattr(user, name)) for name, old in before.items()})
    return user


@transaction.atomic
def set_password(actor: Actor, user_id: UUID, hashed_password: str) -> None:
    """Also revokes the user's tokens and open resets."""
    passwords.replace(_locked(user_id), hashed_password)
    record(actor, "set_password", user_id)


def export_user(actor: Actor, user_id: UUID, request: HttpRequest) -> export.Download[export.Export]:
    """What the player's own export holds."""
    user = or_404(User.objects.filter(id=user_id).first(), NO_USER)
    record(actor, "export_user", user.id)
    return export.download(user, Viewer.on(request, user.id))


@transaction.atomic
def erase_user(actor: Actor, user_id: UUID) -> None:
    """As the player's own deletion. A repeat does nothing."""
    if user_id == actor.id:
        raise Invalid.at("id", "You cannot erase yourself here. Use DELETE /me.")
    if user := lock_users(user_id).get(user_id):
        _check_may_change(actor, user)
        lifecycle.delete(user_id)
        record(actor, "erase_user", user_id)
    elif not AuditEntry.objects.filter(action="erase_user", target=str(user_id)).exists():
        raise NotFound(NO_USER)


@transaction.atomic
def rank_game(actor: Actor, game_id: UUID, *, ranked: bool) -> Game:
    """Strike a game or restore it. One that is unranked for another reason stays so."""
    game, was_struck = ownership.strike_game(game_id, struck=not ranked)
    record(actor, "change_game", game_id, ranked=(not was_struck, ranked))
    return game


@transaction.atomic
def judge_report(actor: Actor, report_id: UUID, status: str) -> Report:
    """This only files the report. What follows for the player is a change of its own."""
    report = or_404(Report.objects.select_for_update().filter(id=report_id).first(), "There is no such report.")
    record(actor, "change_report", report.id, status=(report.status, status))
    report.status = status
    report.save(update_fields=["status"])
    return report


def _check_may_change(actor: Actor, user: User) -> None:
    if user.is_staff and actor.id not in (None, user.id):
        acting = User.objects.filter(id=actor.id).first()
        scopes.require(acting.scopes if acting else (), scopes.ALL, "Changing other staff")


def _locked(user_id: UUID) -> User:
    return or_404(lock_users(user_id).get(user_id), NO_USER)
