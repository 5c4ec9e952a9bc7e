"""The event streams of games and tables."""

from collections.abc import Collection, Mapping
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from rest_framework.request import Request

from accounts.authentication import BearerAuthentication
from accounts.streams import LinkAuthentication, live_tokens
from core.http.endpoints import Endpoint, operation
from core.streams import sse
from core.streams.links import events_url
from core.streams.pubsub import announce
from core.streams.subscription import Snapshot, Source, Subscription
from games import play
from games.api import answers, documents
from games.sudoku.models import Game
from games.tables import deadlines, presence
from games.tables.api import documents as table_documents
from games.tables.limits import WAIT_FOR_REMATCH
from games.tables.models import Table
from games.viewer import Viewer

NEGLECTED_AFTER = timedelta(seconds=3)
STREAM = {"responses": {"200": {"content": {sse.MEDIA_TYPE: {"schema": {"type": "string"}}}}}}


class GameSnapshot(Snapshot):
    """Its `version` is a `_revision`, and its event's id the game's own version."""

    def event(self) -> bytes:
        return Snapshot(self.version // 2, self.document, self.closes_at).event()


def _revision(version: int, offline: bool) -> int:
    """A number that rises with each move, and also when the game turns offline, which logs none."""
    return 2 * version + offline


def _outdated_games(shown: Mapping[UUID, int]) -> set[UUID]:
    rows = Game.objects.filter(id__in=shown).values_list("id", "version", "offline")
    return {id for id, _ in shown.items() - {(id, _revision(version, offline)) for id, version, offline in rows}}


def _outdated_tables(shown: Mapping[UUID, int]) -> set[UUID]:
    """A table that the workers have left waiting counts too, since reading it settles what is due."""
    tables = Table.objects.filter(id__in=shown).exclude(due_at__lt=timezone.now() - NEGLECTED_AFTER)
    return {id for id, _ in shown.items() - set(tables.values_list("id", "version"))}


def _note_table_viewers(open: Collection[Subscription], closed: Collection[Subscription]) -> None:
    presence.note_streams({(one.id, one.user_id) for one in open}, {(one.id, one.user_id) for one in closed})


def _note_game_viewers(open: Collection[Subscription], closed: Collection[Subscription]) -> None:
    """Who follows their game in a race is at its table."""

    def racers(group: Collection[Subscription]) -> presence.Viewers:
        games = Game.objects.filter(id__in={one.id for one in group}, table_id__isnull=False)
        return {(table, user) for table, user in games.values_list("table_id", "user_id") if table and user}

    presence.note_streams(racers(open), racers(closed))


def _read_table(id: UUID, viewer: Viewer) -> Snapshot:
    table = deadlines.for_seated(id, viewer.user_id, looks=False)
    has_sequel = table.rematch_id or table.moved_to
    closes_at = table.ended_at if has_sequel or table.ended_at is None else table.ended_at + WAIT_FOR_REMATCH
    return Snapshot(table.version, table_documents.table(table, viewer), closes_at)


def _read_game(id: UUID, viewer: Viewer) -> Snapshot:
    game = play.read(id, viewer.user_id)
    return GameSnapshot(_revision(game.version, game.offline), documents.game(game, viewer), closes_at=game.ended_at)


def announce_game(document: answers.Game) -> None:
    """For a running game. While it shows the coach, who speaks each viewer's language, streams read it themselves."""
    announce(
        "games", document["id"], document["version"] if document["board"]["coach"] else {**document, "events_url": ""}
    )


def _adapt_game(id: UUID, viewer: Viewer, document: dict[str, Any]) -> Snapshot:
    document["events_url"] = events_url(viewer.origin, "games", id, viewer.token_id)
    return GameSnapshot(_revision(document["version"], document["offline"]), document, closes_at=None)


class GameEvents(Endpoint):
    authentication_classes = (LinkAuthentication, BearerAuthentication)
    source = Source("games", _outdated_games, live_tokens, _note_game_viewers)


class TableEvents(GameEvents):
    source = Source("tables", _outdated_tables, live_tokens, _note_table_viewers)


@operation("GET /games/<id:id>/events", "Follow a game live", [sse.TooManyStreams], view=GameEvents, overrides=STREAM)
def stream_game(request: Request, viewer: Viewer, id: UUID) -> HttpResponse:
    """Server-sent events. Each one's data is the whole `Game`, and its id the version. Closes after the end.

    A game that turns offline is sent again under the same version. The stream of a deleted game closes.
    """
    read, adapt = partial(_read_game, id, viewer), partial(_adapt_game, id, viewer)
    subscription = Subscription(GameEvents.source, id, viewer.user_id, viewer.token_id, read, adapt)
    return sse.respond(request._request, subscription)


@operation(
    "GET /tables/<id:id>/events", "Follow a table live", [sse.TooManyStreams], view=TableEvents, overrides=STREAM
)
def stream_table(request: Request, viewer: Viewer, id: UUID) -> HttpResponse:
    """Server-sent events. Each one's data is the whole `Table`, and its id the version.

    After the end it closes once there is a rematch, or five minutes later.
    """
    read = partial(_read_table, id, viewer)
    return sse.respond(
        request._request, Subscription(TableEvents.source, id, viewer.user_id, viewer.token_id, read, None)
    )
