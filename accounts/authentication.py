"""Bearer tokens on API requests."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import tokens
from accounts.models import User
from accounts.tokens import Caller
from core.http.bridge import PLAYER
from core.http.problems import AccountBanned, NotAuthenticated


def user_of(caller: Caller) -> User:
    """The caller's row, which may have been merged or deleted since the token was checked."""
    user = User.objects.filter(id=caller.id).first()
    if user is None:
        raise NotAuthenticated
    return user


def token_in(header: str) -> str:
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def from_header(header: str) -> Caller:
    found = tokens.look_up(token_in(header))
    if found is None:
        raise NotAuthenticated
    if found.banned:
        raise AccountBanned
    return found


class BearerAuthentication(BaseAuthentication):
    """Signs a request in by its `Authorization` header."""

    def authenticate(self, request: Request) -> tuple[Any, None] | None:
        header = request._request.META.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        found = from_header(header)
        request._request.META[PLAYER] = None if found.is_staff else found.id
        return found, None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    match_subclasses = True
    name = "bearerAuth"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
