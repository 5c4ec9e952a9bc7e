"""Signing in through an OpenID Connect provider, and an account's linked identities."""

import datetime as dt
from typing import Annotated
from uuid import UUID

from django.db import transaction
from pydantic import Field
from rest_framework.request import Request
from typing_extensions import TypedDict

from accounts import id_tokens, identities, models, origins, receipts, tokens
from accounts.authentication import token_in, user_of
from accounts.errors import IdentityTaken, InvalidIdToken, LastWayIn, ReauthenticationRequired
from accounts.tokens import Caller
from core.http import limits
from core.http.cursors import Page, one_page
from core.http.endpoints import Public, operation
from core.http.problems import AccountBanned
from core.http.responses import CreatedOnce
from core.http.rows import show
from core.http.validation import Body
from players import lifecycle
from players.api import requests
from players.api.auth import OPTIONAL_TOKEN, SignedIn, device_name, signed_in


class IdToken(Body):
    provider: Annotated[str, Field(max_length=40)]
    """A name from the server's NINEFOLD_OIDC."""
    id_token: Annotated[str, Field(max_length=16_384)]
    nonce: Annotated[str, Field(max_length=500)] | None = None
    """The secret whose SHA-256 the provider was given as the nonce, or else the nonce itself."""
    device_key: requests.DeviceKey | None = None


class IdentityLink(IdToken):
    current_password: requests.Password | None = None
    """Needed by an account, unless this device has signed in within ten minutes."""


class Identity(TypedDict):
    """An account at a provider with which the player can sign in."""

    provider: str
    issuer: str
    subject: str
    created_at: dt.datetime


@operation(
    "POST /auth/oidc",
    "Sign in with an ID token",
    [InvalidIdToken, AccountBanned],
    view=Public,
    overrides=OPTIONAL_TOKEN,
)
def sign_in_with_provider(request: Request, body: IdToken) -> CreatedOnce[SignedIn]:
    """Answers 201 for a new identity, and 200 for a known one.

    With a guest's token, a new identity makes that guest an account, and a known one merges the guest into its own.
    An ID token works once. Its sender can repeat the request until they use the token that it answers with.
    """
    id_token, address = _verified(body), limits.address(request)
    limits.NEW_ACCOUNT.spend(address)
    user, token, is_new, unranked = _sign_in(request, body, id_token)
    if not is_new:
        limits.NEW_ACCOUNT.refund(address)
    origins.remember(user.id, origins.Origin(address, body.device_key or ""))
    return CreatedOnce(signed_in(user, token, unranked), is_new)


@operation("GET /me/identities", "List your identities")
def list_identities(caller: Caller) -> Page[Identity]:
    rows = models.Identity.objects.filter(user_id=caller.id).order_by("provider")
    return one_page([show(Identity, row) for row in rows])


@operation("POST /me/identities", "Link an identity", [InvalidIdToken, IdentityTaken, ReauthenticationRequired])
def link_identity(request: Request, caller: Caller, body: IdentityLink) -> CreatedOnce[Identity]:
    """An account has one identity of each provider. A guest becomes an account. A repeat answers 200."""
    row, is_new = identities.link(user_of(caller), body.provider, _verified(body), body.current_password, caller)
    if caller.is_guest and is_new:
        tokens.mark_fresh(token_in(request.headers["Authorization"]))
    return CreatedOnce(show(Identity, row), is_new)


@operation("DELETE /me/identities/<str:provider>", "Unlink an identity", [LastWayIn])
def unlink_identity(caller: Caller, provider: str) -> None:
    identities.unlink(caller.id, provider)


def _verified(body: IdToken) -> id_tokens.Verified:
    return id_tokens.verify(body.provider, body.id_token, body.nonce)


@transaction.atomic
def _sign_in(
    request: Request, body: IdToken, id_token: id_tokens.Verified
) -> tuple[models.User, str, bool, list[UUID]]:
    """The account, its token, whether the identity is new, and the games that a merge has unranked."""
    token = token_in(request.headers.get("Authorization", ""))
    # A sender is known by their secrets, which outlast a change of network. One who has none is known by address.
    has_secret = token or body.device_key or id_token.has_secret_nonce
    sent = ("id token", id_token.signed, token, body.device_key, None if has_secret else limits.address(request))
    is_first, sender = id_token.use(), tokens.look_up(token)
    if not is_first:
        earlier = receipts.find(sent)
        if earlier and sender and not sender.banned and earlier.token_id == sender.token_id:
            return models.User.objects.get(id=sender.id), token, False, []
        if not (earlier and earlier.token_id and tokens.revoke_if_unused(earlier.token_id)):
            raise InvalidIdToken(identities.USED)
    guest_id = sender.id if sender and sender.is_guest else None
    user, is_new = identities.find_or_create(body.provider, id_token.subject, guest_id=guest_id)
    if sender and user.id == guest_id:
        token_id, unranked = sender.token_id, list[UUID]()
    else:
        token, unranked = lifecycle.sign_in(user, guest_id=guest_id, device=device_name(request))
        token_id = tokens.watch_first_use(token)
    receipts.keep(sent, id_token.lifetime, token_id=token_id)
    tokens.mark_fresh(token)
    return user, token, is_new, unranked
