"""Announcing through Redis that a game or table has changed, and listening for that where streams are open."""

import asyncio
import logging
import threading
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, Literal
from uuid import UUID

from django.conf import settings
from django.db import transaction
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from core import shared_redis
from core.http.renderers import to_json

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1
_publishers = threading.local()

Kind = Literal["games", "tables"]


def channel(kind: Kind, id: UUID) -> str:
    return f"ninefold:{kind}:{id}"


def announce(kind: Kind, id: UUID, news: int | Mapping[str, object]) -> None:
    """Publish the new version on commit, or the whole document, which spares its streams the read.

    Streams also poll, so a lost announcement only delays an event.
    """
    if settings.REDIS_URL:
        message = to_json(news)
        transaction.on_commit(lambda: shared_redis.attempt(partial(_publish, channel(kind, id), message)))


def _publish(name: str, message: bytes, redis: Any) -> None:
    """On a connection of this thread's own, and without waiting: the reply is read before the next is sent."""
    connection, failures = vars(_publishers).pop("kept", (None, None))
    if failures != shared_redis.failures:
        connection = redis.connection_pool.connection_class(**redis.connection_pool.connection_kwargs)
    else:
        try:
            connection.read_response()
        except RedisError:  # Redis may have restarted since.
            connection.disconnect()
    connection.send_command("PUBLISH", name, message, check_health=False)
    _publishers.kept = connection, shared_redis.failures


class Listener:
    """The one Redis connection on which a process hears announcements, for the channels that it has streams of."""

    def __init__(
        self, wanted: Callable[[], Collection[str]], heard: Callable[[str, str], None], joined: Callable[[str], None]
    ) -> None:
        """`joined` is called when a subscription takes effect. What was announced before it has been missed."""
        self.wanted, self.heard, self.joined = wanted, heard, joined
        self.connected = False
        self.channels_changed = asyncio.Event()

    async def run(self) -> None:
        client = Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=1, retry=Retry(NoBackoff(), 0), decode_responses=True
        )
        while True:
            try:
                async with client.pubsub() as pubsub, asyncio.TaskGroup() as both:
                    await pubsub.connect()  # type: ignore[no-untyped-call]
                    self.connected = True
                    both.create_task(self._follow_channels(pubsub))
                    both.create_task(self._listen(pubsub))
            except* (RedisError, OSError):
                if self.connected:
                    logger.warning("Redis is not answering; event streams poll the database meanwhile")
            self.connected = False
            await asyncio.sleep(RETRY_SECONDS)

    async def _follow_channels(self, pubsub: PubSub) -> None:
        subscribed: set[str] = set()
        while True:
            self.channels_changed.clear()
            wanted = set(self.wanted())
            if new := wanted - subscribed:
                await pubsub.subscribe(*new)
            if gone := subscribed - wanted:
                await pubsub.unsubscribe(*gone)
            subscribed = wanted
            await self.channels_changed.wait()

    async def _listen(self, pubsub: PubSub) -> None:
        while True:
            message = await pubsub.get_message(timeout=30)
            if message and message["type"] == "message":
                self.heard(message["channel"], message["data"])
            elif message and message["type"] == "subscribe":
                self.joined(message["channel"])
