"""The /auth routes."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from rest_framework.request import Request
from typing_extensions import TypedDict

from accounts import origins, passwords, reset_mail, resets, services, tokens
from accounts.authentication import from_header, token_in
from accounts.errors import AlreadyRegistered, InvalidCredentials, LastWayIn, NameLocked
from accounts.models import User
from accounts.origins import Origin
from accounts.schemas import Player, player
from accounts.tokens import Caller
from core.http import limits
from core.http.endpoints import Public, operation
from core.http.problems import AccountBanned, NotAuthenticated
from core.http.responses import Accepted, Created, CreatedOnce
from core.http.rows import show
from games.tables import members
from games.viewer import language_of
from players import lifecycle
from players.api import requests

OPTIONAL_TOKEN: dict[str, list[dict[str, list[str]]]] = {"security": [{"bearerAuth": []}, {}]}


class SignedInUser(TypedDict):
    id: UUID
    username: str
    is_guest: bool


class SignedIn(TypedDict):
    """The token lasts until it is revoked, and cannot be read again.

    `unranked_games` have just lost their place on the leaderboards, because the guest and the account had both played
    their puzzle. Tell the player.
    """

    token: str
    user: SignedInUser
    unranked_games: list[UUID]


class ResetAccount(TypedDict):
    """The account whose password a mailed token sets."""

    user: Player


@operation("POST /auth/guest", "Start as a guest", view=Public)
def create_guest(request: Request) -> Created[SignedIn]:
    """A guest can do all that a registered player can, and can register or sign in later without losing a game."""
    limits.NEW_ACCOUNT.spend(limits.address(request))
    with transaction.atomic():
        user = services.create_guest()
        token = tokens.issue(user, device=device_name(request))
    return Created(signed_in(user, token))


@operation(
    "POST /auth/register",
    "Register",
    [NotAuthenticated, AccountBanned, AlreadyRegistered, NameLocked],
    view=Public,
    overrides=OPTIONAL_TOKEN,
)
def register(request: Request, body: requests.Registration) -> CreatedOnce[SignedIn]:
    """With a guest's token, that guest becomes the account and keeps id, token and games. A repeat answers 200."""
    limits.NEW_ACCOUNT.spend(limits.address(request))
    fields = body.username, body.password, body.email or ""
    if header := request.headers.get("Authorization"):
        user, is_new = services.upgrade(from_header(header), *fields, renamed=members.show_change)
        token = token_in(header)
    else:
        user, is_new = services.register(*fields), True
        token = tokens.issue(user, device=device_name(request))
    tokens.mark_fresh(token)
    origins.remember(user.id, Origin(limits.address(request), body.device_key or ""))
    return CreatedOnce(signed_in(user, token), is_new)


@operation("POST /auth/login", "Sign in", [InvalidCredentials, AccountBanned], view=Public, overrides=OPTIONAL_TOKEN)
def login(request: Request, body: requests.Credentials) -> SignedIn:
    """Gives this device a token of its own.

    With a guest's token, that guest's games and seats move to the account, and the guest's token dies. No other
    token is changed. Others' wrong guesses do not lock out an address or a device that has signed in before.
    """
    sender = tokens.look_up(token_in(request.headers.get("Authorization", "")))
    origin = Origin(limits.address(request), body.device_key or "", sender)
    with limits.SIGN_IN.unless_right(origin.address):
        account = passwords.authenticate(body.username, body.password, origin)
    guest_id = sender.id if sender and sender.is_guest else None
    token, unranked = lifecycle.sign_in(account, guest_id=guest_id, device=device_name(request))
    tokens.mark_fresh(token)
    origins.remember(account.id, origin)
    return signed_in(account, token, unranked)


@operation("POST /auth/logout", "Sign out", [LastWayIn])
def logout(caller: Caller, query: requests.SignOut) -> None:
    """Revokes the token. A guest has no other way in, and so must say that this is meant."""
    tokens.revoke(caller, caller.token_id, abandon_guest=query.abandon_guest)


@operation("POST /auth/password-reset", "Ask for a password reset mail", view=Public)
def request_password_reset(request: Request, body: requests.ResetRequest) -> Accepted[None]:
    """The answer is the same whether or not an account has this address. The mail follows `Accept-Language`.

    An address gets three mails an hour. If the caller has used those up, none is sent and `Retry-After` is set.
    """
    asker = limits.address(request)
    limits.PASSWORD_RESET.spend(asker)
    language = language_of(request)
    wait = resets.request(body.email, language=language, link=reset_mail.link_for(request), asker=asker)
    return Accepted(None, headers={"Retry-After": str(wait)} if wait else None)


@operation("POST /auth/password-reset/check", "Find the account of a mailed token", view=Public)
def check_password_reset(request: Request, body: requests.ResetCheck) -> ResetAccount:
    """For the page that asks for the new password. It does not use the token up."""
    with limits.SIGN_IN.unless_right(limits.address(request)):
        user = resets.owner(body.token)
    return ResetAccount(user=player(user))


@operation("POST /auth/password-reset/confirm", "Set a password with a mailed token", view=Public)
def confirm_password_reset(request: Request, body: requests.ResetConfirmation) -> None:
    """The token works once, and every device is signed out. A repeat with the same password changes nothing."""
    limits.SIGN_IN.spend(limits.address(request))
    resets.confirm(body.token, body.password, Origin(limits.address(request), body.device_key or ""))


def device_name(request: Request) -> str:
    return request.headers.get("User-Agent", "")


def signed_in(user: User, token: str, unranked: Sequence[UUID] = ()) -> SignedIn:
    return {"token": token, "user": show(SignedInUser, user), "unranked_games": list(unranked)}
