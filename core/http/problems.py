"""Errors as RFC 9457 problem documents. Each app lists its own in `errors.py`; the spec is made from the classes."""

from typing import Any, ClassVar, TypeVar

import orjson
from django.http import HttpResponse
from pydantic.alias_generators import to_snake
from typing_extensions import TypedDict

T = TypeVar("T")

MEDIA_TYPE = "application/problem+json"


class Problem(Exception):
    """Raise a subclass to answer with it. Its name in snake case is its `code`.

    Its docstring is the default `detail`, and its line in the spec.
    """

    status: ClassVar[int]
    code: ClassVar[str]
    members: ClassVar[type | None] = None
    """A TypedDict of the further members that the document carries."""

    def __init_subclass__(cls) -> None:
        cls.code = vars(cls).get("code", to_snake(cls.__name__))

    def __init__(self, detail: str | None = None, *, retry_after: int = 2, **members: Any) -> None:
        self.detail = detail or self.__doc__ or ""
        self.retry_after = retry_after
        self.carried = members
        super().__init__(self.detail)

    def response(self) -> HttpResponse:
        response = HttpResponse(status=self.status, content_type=MEDIA_TYPE)
        document = {
            "type": "about:blank",
            "title": response.reason_phrase,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
        }
        response.content = orjson.dumps(document | self.carried, option=orjson.OPT_UTC_Z)
        if self.status in (429, 503):
            response["Retry-After"] = str(self.retry_after)
        if self.status == 401:
            response["WWW-Authenticate"] = "Bearer"
        return response


class FieldError(TypedDict):
    """What is wrong with one field."""

    code: str
    detail: str


class FieldErrors(TypedDict):
    errors: dict[str, list[FieldError]]


class Invalid(Problem):
    """The request is malformed. `errors` lists what is wrong by path, as in `moves.17.cell`."""

    status, members = 400, FieldErrors

    def __init__(self, errors: dict[str, list[FieldError]]) -> None:
        path, (first, *_) = next(iter(errors.items()))
        super().__init__(f"{path}: {first['detail']}", errors=errors)

    @classmethod
    def at(cls, path: str, detail: str, code: str = "invalid") -> "Invalid":
        return cls({path: [{"code": code, "detail": detail}]})


class NotAuthenticated(Problem):
    """Send a valid token as `Authorization: Bearer <token>`."""

    status = 401


class AccountBanned(Problem):
    """This account is banned."""

    status = 403


class Forbidden(Problem):
    """This is for staff only, or for those with another scope."""

    status = 403


class NotFound(Problem):
    """There is no such thing, or it is someone else's."""

    status = 404


def or_404(found: T | None, detail: str | None = None) -> T:
    """What a look-up has found. If that is nothing, the answer is a 404 with this detail."""
    if found is None:
        raise NotFound(detail)
    return found


class MethodNotAllowed(Problem):
    """This route does not take that method."""

    status = 405


class TooSlow(Problem):
    """The body did not arrive in time."""

    status = 408


class Conflict(Problem):
    """The base of the errors that come from the state of things, not from the request."""

    status = 409


class IdReused(Conflict):
    """This id is taken by a request with other fields. Make a new id."""


class TooLarge(Problem):
    """The body is too large."""

    status = 413


class UnsupportedMediaType(Problem):
    """Send the body with `Content-Type: application/json`."""

    status = 415


class RateLimited(Problem):
    """Too many requests. Try again after `Retry-After` seconds."""

    status = 429


class ServerError(Problem):
    """The server failed. The fault is logged."""

    status = 500


class Unavailable(Problem):
    """The database is away. Send the same request again after `Retry-After` seconds."""

    status = 503
