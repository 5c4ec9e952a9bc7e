"""Whom an answer is written for."""

from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header
from rest_framework.request import Request

from accounts.tokens import Caller
from core.catalogues import best_language

NOBODY = UUID(int=0)


@dataclass(frozen=True, slots=True)
class Viewer:
    """The caller, with what the links and texts of an answer depend on."""

    user_id: UUID
    token_id: UUID
    origin: str
    """The scheme and host by which the client reaches us."""
    language: str

    @classmethod
    def of(cls, request: Request) -> "Viewer":
        caller = Caller.of(request)
        return cls.on(request._request, caller.id, caller.token_id)

    @classmethod
    def on(cls, request: HttpRequest, user_id: UUID, token_id: UUID = NOBODY) -> "Viewer":
        """Without a token, it shows staff what this player would get, with links that open nothing."""
        return cls(user_id, token_id, f"{request.scheme}://{request.get_host()}", language_of(request))


def language_of(request: HttpRequest) -> str:
    return language_for(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))


@lru_cache(maxsize=256)
def language_for(accepted: str) -> str:
    return best_language(tag for tag, weight in parse_accept_lang_header(accepted) if weight > 0)
