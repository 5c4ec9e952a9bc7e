"""The file in a request."""

from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, parse_cookie
from django.http.multipartparser import MultiPartParserError

from accounts import tokens
from accounts.authentication import token_in
from accounts.models import User
from core import sql
from core.http.problems import Invalid

# The spec names one type of body: for two, openapi-python-client writes code that does not run.
FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
IN_SPEC = {"requestBody": {"required": True, "content": FILE}}


def content(request: HttpRequest) -> bytes:
    """Any type but multipart is taken as the file itself: `curl --data-binary` calls a file a form."""
    found = _form_file(request) if request.content_type == "multipart/form-data" else request.body
    if not found:
        raise Invalid.at("file", "The file is empty.", "missing")
    return found


def _form_file(request: HttpRequest) -> bytes:
    try:
        files = [file for _, listed in request.FILES.lists() for file in listed]
    except (MultiPartParserError, SuspiciousOperation) as error:
        raise Invalid.at("file", f"The multipart form cannot be read: {error}") from None
    if len(files) != 1:
        raise Invalid.at("file", f"The form must hold one file, not {len(files)}.")
    found: bytes = files[0].read()
    return found


def is_from_staff(environ: dict[str, Any]) -> bool:
    """Whether a request whose body is still unread has a staff user's token or admin session."""
    sql.drop_dead_connection()
    if header := environ.get("HTTP_AUTHORIZATION"):
        sender = tokens.look_up(token_in(header))
        return sender is not None and sender.is_staff and not sender.banned
    session = SessionStore(parse_cookie(environ.get("HTTP_COOKIE", "")).get(settings.SESSION_COOKIE_NAME))
    return User.objects.filter(id__in=[session.get(SESSION_KEY)], is_staff=True, banned=False).exists()
