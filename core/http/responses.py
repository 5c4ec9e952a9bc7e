"""What an operation returns when its answer needs a status or headers. `statuses` tells the spec which it can have."""

from collections.abc import Mapping
from typing import Generic, TypeVar, cast

from django.http import HttpResponse
from django.utils.cache import get_conditional_response, set_response_etag
from rest_framework.request import Request

from core.http.renderers import to_json

T = TypeVar("T")

UNTIL_A_RELEASE = "public, max-age=3600"
UNTIL_CHANGED = "public, no-cache"
"""A cache asks each time, and gets a 304 unless the answer has changed."""


class Response(HttpResponse, Generic[T]):
    """An answer as JSON. None is no body at all."""

    statuses: tuple[int, ...] = (200,)

    def __init__(self, answer: T | None, status: int | None = None, headers: Mapping[str, str] | None = None) -> None:
        body = b"" if answer is None else to_json(answer)
        super().__init__(body, content_type="application/json", status=status or self.statuses[0], headers=headers)
        self.answer = cast(T, answer)
        if not body:
            del self["Content-Type"]


class Created(Response[T]):
    statuses = (201,)


class Accepted(Response[T]):
    statuses = (202,)


class CreatedOnce(Response[T]):
    """The answer to a request that may be a repeat."""

    statuses = (201, 200)

    def __init__(self, answer: T, is_new: bool) -> None:
        super().__init__(answer, 201 if is_new else 200)


class Conditional(Response[T]):
    """An answer with an `ETag`."""

    statuses = (200, 304)


def cacheable(request: Request, answer: T, how_long: str) -> Conditional[T]:
    """An answer that is the same for everybody, and that a cache may keep."""
    response = Conditional(answer, headers={"Cache-Control": how_long, "Vary": "Accept-Language"})
    set_response_etag(response)
    return cast(Conditional[T], get_conditional_response(request, etag=response["ETag"], response=response))
