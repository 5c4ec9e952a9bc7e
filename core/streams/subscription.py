"""What a view hands over to keep its answer open as an event stream."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from core.http.renderers import to_json
from core.streams.pubsub import Kind


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A whole game or table."""

    version: int
    document: object
    closes_at: datetime | None
    """When the stream ends, once the end has been shown."""

    def event(self) -> bytes:
        return b"id: %d\ndata: %s\n\n" % (self.version, to_json(self.document))


@dataclass(frozen=True, slots=True)
class Source:
    """How to ask the database about many streams of one kind at once."""

    kind: Kind
    outdated: Callable[[Mapping[UUID, int]], Collection[UUID]]
    """Of these ids, each with the version last shown, those that have more to show or are gone."""
    live_tokens: Callable[[Collection[UUID]], Collection[UUID]]
    note_viewers: Callable[[Collection["Subscription"], Collection["Subscription"]], None]
    """Is told every few seconds of the streams that are open, and of those that have closed since."""


@dataclass(frozen=True, slots=True)
class Subscription:
    """One viewer's interest in one game or table."""

    source: Source
    id: UUID
    user_id: UUID
    token_id: UUID
    read: Callable[[], Snapshot]
    """Raises `NotFound` once the viewer may no longer look."""
    adapt: Callable[[dict[str, Any]], Snapshot] | None = None
    """Makes an announced document this viewer's."""
