"""Event streams without a thread each.

A stream's request goes through Django like any other, so tokens, CORS, limits and errors are the same. The view
answers with the first event and leaves a subscription in the ASGI scope. The event loop then keeps the answer open.
"""

import asyncio
import signal
from contextlib import suppress
from datetime import datetime
from functools import cache

import orjson
from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from core.http.bridge import Receive, Scope, Send, disconnection
from core.http.problems import NotFound, Problem
from core.streams.hub import Stream, hub
from core.streams.subscription import Snapshot, Subscription

MEDIA_TYPE = "text/event-stream"
HAND_OVER = "ninefold.stream"
COMMENT_SECONDS = 10
STREAMS_PER_USER = 20
STREAMS_PER_PROCESS = 10_000


class TooManyStreams(Problem):
    """The user, or this server, has too many open streams. Close one, or try again after `Retry-After` seconds."""

    status = 429


def respond(request: HttpRequest, subscription: Subscription) -> HttpResponse:
    """A view's answer that begins a stream."""
    greedy = settings.RATE_LIMITS and hub.per_user[subscription.user_id] >= STREAMS_PER_USER
    if greedy or hub.count >= STREAMS_PER_PROCESS:
        raise TooManyStreams(retry_after=10)
    first = subscription.read()
    if request.method == "GET" and "asgi.scope" in request.META:
        request.META["asgi.scope"][HAND_OVER] = (subscription, first.version, first.closes_at)
    headers = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
    return HttpResponse(first.event(), content_type=MEDIA_TYPE, headers=headers)


async def carry_on(scope: Scope, receive: Receive, send: Send) -> None:
    """Send the events that follow the answer which `respond` has made."""
    _close_all_on_stop()
    subscription, version, closes_at = scope[HAND_OVER]
    stream = Stream(subscription, version)
    hub.add(stream)
    watching = asyncio.create_task(disconnection(receive))
    watching.add_done_callback(lambda _: stream.close())
    try:
        await _follow(stream, closes_at, send)
        await send({"type": "http.response.body", "body": b""})
    finally:
        watching.cancel()
        hub.remove(stream)


async def _follow(stream: Stream, closes_at: datetime | None, send: Send) -> None:
    loop = asyncio.get_running_loop()
    comment_at = loop.time() + COMMENT_SECONDS
    while not stream.closed:
        left = (closes_at - timezone.now()).total_seconds() if closes_at else COMMENT_SECONDS
        if left <= 0:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout_at(min(comment_at, loop.time() + left)):
                await stream.wake.wait()
        chunk = b""
        if stream.wake.is_set() and not stream.closed:
            stream.wake.clear()
            with suppress(DatabaseError, InterfaceError):  # The next poll wakes the stream again.
                news = _announced(stream) or await hub.query(lambda: _read(stream.subscription))
                if news is None:
                    return
                if news.version > stream.version:
                    stream.version, closes_at, chunk = news.version, news.closes_at, news.event()
                del news  # An idle stream should not hold a document.
        if loop.time() >= comment_at:
            chunk, comment_at = chunk + b": still here\n\n", loop.time() + COMMENT_SECONDS
        if chunk:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})


def _announced(stream: Stream) -> Snapshot | None:
    """The document that came with the announcement, unless something else has woken the stream too."""
    document, must_read, adapt = stream.announced, stream.must_read, stream.subscription.adapt
    stream.announced, stream.must_read = None, False
    return adapt(orjson.loads(document)) if document and adapt and not must_read else None


def _read(subscription: Subscription) -> Snapshot | None:
    try:
        return subscription.read() if subscription.source.live_tokens([subscription.token_id]) else None
    except NotFound:
        return None


@cache
def _close_all_on_stop() -> None:
    """The server waits for every answer to end, and tells the application nothing before.

    Its own handlers still run: asyncio calls them through its wake-up pipe, not through this slot.
    """
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(hub.stop))
