"""Lists, paged by the sort key of a row: a deep page costs what the first does, and new rows shift nothing."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any, Generic, Self, TypeVar

from django.core import signing
from django.db.models import Model, Q, QuerySet
from pydantic import Field
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param
from typing_extensions import TypedDict

from core.http.problems import Invalid
from core.http.validation import Count, Query

T = TypeVar("T")
A = TypeVar("A")
M = TypeVar("M", bound=Model)


class PageQuery(Query):
    cursor: str | None = None
    """From a `next` or `previous` URL."""
    limit: Annotated[int, Field(ge=1)] = 50
    """The most results to return: 50 by default, and never more than 100."""

    _request: Request

    @classmethod
    def of(cls, request: Request) -> Self:
        query = super().of(request)
        query._request = request
        return query

    @property
    def size(self) -> int:
        return min(self.limit, 100)

    def url_at(self, position: Any) -> str:
        """This request's URL with a cursor for `position`, which may be any JSON value."""
        cursor = signing.Signer(salt=self._request.path).sign_object(position)
        return replace_query_param(self._request.build_absolute_uri(), "cursor", cursor)

    def position(self, start: Any) -> Any:
        """What the cursor holds, or `start` without one."""
        try:
            return signing.Signer(salt=self._request.path).unsign_object(self.cursor) if self.cursor else start
        except signing.BadSignature:
            raise Invalid.at("cursor", "This is no cursor of this list. Follow `next` or `previous`.") from None


class LogFilter(PageQuery):
    after: Count = 0
    """Only entries with a higher `seq`."""


class Page(TypedDict, Generic[A]):
    next: str | None
    previous: str | None
    results: list[A]


def one_page(results: list[A]) -> Page[A]:
    """A whole list."""
    return {"results": results, "next": None, "previous": None}


def showing(page: Page[Any], results: list[A]) -> Page[A]:
    """The same page, with its rows shown as `results`."""
    return {"results": results, "next": page["next"], "previous": page["previous"]}


def paginate(query: PageQuery, rows: QuerySet[M], order: Sequence[str], show: Callable[[M], A]) -> Page[A]:
    """A page of `rows`. The fields in `order` are never null, and together unique."""

    def fetch(key: Sequence[str] | None, backwards: bool) -> list[M]:
        fields = [field[1:] if field.startswith("-") else f"-{field}" for field in order] if backwards else order
        return list((rows.filter(_after(fields, key)) if key else rows).order_by(*fields)[: query.size + 1])

    return _page(query, fetch, [field.lstrip("-") for field in order], show)


def paginate_log(query: PageQuery, seqs: range, read: Callable[..., list[T]], show: Callable[[T], A]) -> Page[A]:
    """A page of the part `seqs` of a log. `read(seqs, limit=)` gives its entries, which have a `seq`, in that order."""

    def fetch(key: Sequence[str] | None, backwards: bool) -> list[T]:
        seq = int(key[0]) if key else 0
        before, after = range(seqs.start, min(seq, seqs.stop)), range(max(seq + 1, seqs.start), seqs.stop)
        return read(before[::-1] if backwards else after, limit=query.size + 1)

    return _page(query, fetch, ["seq"], show)


def walk(rows: QuerySet[Any, T], *order: str, size: int = 1000) -> Iterator[T]:
    """All of `rows`, which are objects or named tuples, a query for each batch. Nothing stays open between those."""
    batch = list(rows.order_by(*order)[:size])
    while len(batch) == size:
        yield from batch
        batch = list(rows.filter(_after(order, [getattr(batch[-1], name) for name in order])).order_by(*order)[:size])
    yield from batch


def _page(
    query: PageQuery,
    fetch: Callable[[Sequence[str] | None, bool], list[T]],
    key_fields: Sequence[str],
    show: Callable[[T], A],
) -> Page[A]:
    """`fetch(key, backwards)` gives the rows past a key, nearest first: a page, and one more if there is one."""
    backwards, key = query.position((False, None))
    found = fetch(key, backwards)
    page = found[: query.size]

    def link(row: T, *, backwards: bool) -> str:
        return query.url_at([backwards, [str(getattr(row, field)) for field in key_fields]])

    onward = link(page[-1], backwards=backwards) if len(found) > len(page) else None
    back = link(page[0], backwards=not backwards) if key and page else None
    if backwards:
        page, onward, back = page[::-1], back, onward
    return {"results": [show(row) for row in page], "next": onward, "previous": back}


def _after(order: Sequence[str], key: Sequence[str]) -> Q:
    name, beyond = (order[0][1:], "lt") if order[0].startswith("-") else (order[0], "gt")
    past = Q((f"{name}__{beyond}", key[0]))
    if len(order) == 1:
        return past
    return Q((f"{name}__{beyond}e", key[0])) & (past | _after(order[1:], key[1:]))
