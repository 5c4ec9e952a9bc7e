"""A process's open streams, and waking those that have news. All share two threads, and their connections."""

import asyncio
import logging
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from django.conf import settings
from django.db import DatabaseError, InterfaceError

from core import sql
from core.streams.pubsub import Listener, channel
from core.streams.subscription import Source, Subscription

T = TypeVar("T")
logger = logging.getLogger(__name__)

POLL_SECONDS = 0.1
# Even with Redis: for lost announcements, revoked tokens, and deadlines that no worker has settled.
FULL_POLL_SECONDS = 2


@dataclass(eq=False, slots=True)
class Stream:
    """One open event stream."""

    subscription: Subscription
    version: int
    """The last one shown."""
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    closed: bool = False
    announced: str | None = None
    """The document that an announcement has brought."""
    must_read: bool = False

    @property
    def channel(self) -> str:
        return channel(self.subscription.source.kind, self.subscription.id)

    def check(self) -> None:
        """Have it ask the database."""
        self.must_read = True
        self.wake.set()

    def close(self) -> None:
        self.closed = True
        self.wake.set()


class Hub:
    """The registry of a process's open streams."""

    def __init__(self) -> None:
        self.by_channel: dict[str, set[Stream]] = {}
        self.per_user: Counter[object] = Counter()
        self.count = 0
        self.stopping = False
        self.unchecked: set[str] = set()
        """Channels on which an announcement may have come before we listened."""
        self.closed: list[Subscription] = []
        """Those that have closed since the last full poll."""
        self.threads = ThreadPoolExecutor(2, thread_name_prefix="streams")
        self.listener = Listener(self.by_channel.keys, self._heard, self.unchecked.add)
        self.tasks: list[asyncio.Task[None]] = []

    def add(self, stream: Stream) -> None:
        if not self.tasks:
            self.tasks.append(asyncio.create_task(self._poll()))
            if settings.REDIS_URL:
                self.tasks.append(asyncio.create_task(self.listener.run()))
        self.by_channel.setdefault(stream.channel, set()).add(stream)
        self.per_user[stream.subscription.user_id] += 1
        self.count += 1
        self.unchecked.add(stream.channel)
        self.listener.channels_changed.set()
        if self.stopping:
            stream.close()

    def remove(self, stream: Stream) -> None:
        self.by_channel[stream.channel].remove(stream)
        if not self.by_channel[stream.channel]:
            del self.by_channel[stream.channel]
            self.listener.channels_changed.set()
        user_id = stream.subscription.user_id
        self.per_user[user_id] -= 1
        if not self.per_user[user_id]:
            del self.per_user[user_id]
        self.count -= 1
        self.closed.append(stream.subscription)

    def stop(self) -> None:
        self.stopping = True
        for stream in self._streams(self.by_channel):
            stream.close()

    async def query(self, work: Callable[[], T]) -> T:
        def run() -> T:
            sql.drop_dead_connection()
            return work()

        return await asyncio.get_running_loop().run_in_executor(self.threads, run)

    def _streams(self, channels: Iterable[str]) -> list[Stream]:
        return [stream for name in channels for stream in self.by_channel.get(name, ())]

    def _heard(self, name: str, message: str) -> None:
        for stream in self.by_channel.get(name, ()):
            if message.startswith("{") and not stream.announced:
                stream.announced = message
                stream.wake.set()
            else:  # A bare version; or a second document, and two processes may publish out of order.
                stream.check()

    async def _poll(self) -> None:
        next_full = 0.0
        while True:
            await asyncio.sleep(POLL_SECONDS)
            full = time.monotonic() > next_full
            if full:
                next_full = time.monotonic() + FULL_POLL_SECONDS
            streams = self._streams(self.by_channel if full or not self.listener.connected else self.unchecked)
            self.unchecked.clear()
            if not streams and not (full and self.closed):
                continue
            try:
                for stream in await self.query(partial(_with_news, streams, tokens_too=full)):
                    stream.check()
                if full:
                    closed, self.closed = self.closed, []
                    await self.query(partial(_note_viewers, [stream.subscription for stream in streams], closed))
            except (DatabaseError, InterfaceError):
                await asyncio.sleep(1)  # Streams stay open while the database is away.
            except Exception:
                logger.exception("Polling for events failed")


def _with_news(streams: list[Stream], *, tokens_too: bool) -> list[Stream]:
    by_source: dict[Source, list[Stream]] = defaultdict(list)
    for stream in sorted(streams, key=lambda stream: -stream.version):
        by_source[stream.subscription.source].append(stream)
    found = []
    for source, group in by_source.items():
        outdated = source.outdated({one.subscription.id: one.version for one in group})  # The lowest version stays.
        found += [one for one in group if one.subscription.id in outdated]
        if tokens_too:
            live = source.live_tokens({one.subscription.token_id for one in group})
            found += [one for one in group if one.subscription.token_id not in live]
    return found


def _note_viewers(open: list[Subscription], closed: list[Subscription]) -> None:
    for source in {one.source for one in open + closed}:
        source.note_viewers(*([one for one in group if one.source is source] for group in (open, closed)))


hub = Hub()
