"""Everything stored about a player, but for hashes, solutions and the puzzles that they have not reached."""

import datetime as dt
from collections.abc import Iterator
from typing import Any, Generic, TypeVar, cast
from uuid import UUID

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.utils import timezone
from more_itertools import constrained_batches
from typing_extensions import TypedDict

from accounts import origins
from accounts.models import User
from core.http.cursors import walk
from core.http.renderers import to_json
from core.http.rows import show
from core.models import Delivery
from games.api import answers as game_answers
from games.api import documents
from games.log_codec import Row
from games.sudoku import log
from games.sudoku.models import Game
from games.tables import invitations, members, ratings
from games.tables.api import invitations as invitation_answers
from games.viewer import Viewer
from players import stats
from players.api import answers, data, friends, reports
from players.api.identities import Identity
from players.api.wallet import Wallet, WalletEntry, wallet_entry, wallet_of
from puzzles.fields import Layout
from puzzles.models import Seen

T = TypeVar("T")

GAMES_PER_QUERY, MOVES_PER_QUERY = 100, 10_000


class ExportedGame(game_answers.Game):
    moves: list[game_answers.LogEntry]
    jokers: list[game_answers.Purchase]


class ExportedResult(TypedDict):
    """An ended game as the leaderboards know it."""

    game_id: UUID
    mode: str
    variant: str
    level: int | None
    date: dt.date | None
    ruleset: str
    pack_id: UUID | None
    offline: bool
    score: int
    elapsed_ms: int
    achieved_at: dt.datetime
    counted: bool


class ExportedPuzzle(TypedDict):
    """A puzzle that the player handed in."""

    id: UUID
    givens: str
    layout: Layout
    status: str
    reason: str | None
    level: int | None
    rating: float | None
    technique: str | None
    created_at: dt.datetime


class SeenPuzzle(TypedDict):
    puzzle_id: UUID
    variant: str
    level: int


class DeletedGame(TypedDict):
    """A stocked game that the player discarded."""

    id: UUID
    deleted_at: dt.datetime


class FeedReader(TypedDict):
    """A device that follows the changes feed, and when that last brought it something."""

    id: UUID
    read_at: dt.datetime


class OpenReset(TypedDict):
    """A mailed password reset token that has not been used."""

    expires_at: dt.datetime


class ExportedMatchRequest(TypedDict):
    """A request for a quick match, and the table that it led to."""

    id: UUID
    table_id: UUID


class Export(TypedDict):
    exported_at: dt.datetime
    user: answers.Profile
    devices: list[answers.Device]
    known_origins: list[origins.KnownOrigin]
    password_resets: list[OpenReset]
    stats: stats.Stats
    games: list[ExportedGame]
    deleted_games: list[DeletedGame]
    feed_readers: list[FeedReader]
    results: list[ExportedResult]
    tables: list[members.TableExport]
    own_puzzles: list[ExportedPuzzle]
    seen_puzzles: list[SeenPuzzle]
    wallet: Wallet
    wallet_entries: list[WalletEntry]
    merged_guests: list[UUID]
    identities: list[Identity]
    webhook_events: list[str]
    friend_codes: list[str]
    friends: list[friends.Contact]
    blocks: list[friends.Contact]
    invitations: list[invitation_answers.Invitation]
    removed_from_tables: list[UUID]
    match_requests: list[ExportedMatchRequest]
    ratings: ratings.Ratings
    name_locked: bool
    data: list[data.DataEntry]
    active_days: list[dt.date]
    reports_made: list[reports.Report]
    reports_received: list[reports.ReceivedReport]


class Download(StreamingHttpResponse, Generic[T]):
    """An answer that is written as it is sent."""


def download(user: User, viewer: Viewer) -> Download[Export]:
    headers = {"Content-Disposition": 'attachment; filename="ninefold-export.json"', "Cache-Control": "no-store"}
    return Download(pieces(_document(user, viewer)), content_type="application/json", headers=headers)


def pieces(document: Export) -> Iterator[bytes]:
    """Its JSON. What grows with the player's history is read as it is sent, so none of it is ever held whole."""
    for index, (name, value) in enumerate(document.items()):
        yield (b"," if index else b"{") + to_json(name) + b":"
        if isinstance(value, Iterator):
            yield b"["
            yield from (b"," * bool(place) + to_json(item) for place, item in enumerate(value))
            yield b"]"
        else:
            yield to_json(value)
    yield b"}"


def _document(user: User, viewer: Viewer) -> Export:
    own_puzzles = (
        show(ExportedPuzzle, row, layout=row.layout.shown)
        for row in walk(user.own_puzzles.all(), "created_at", "id", size=GAMES_PER_QUERY)
    )
    events = Delivery.objects.filter(user_id=user.id).values_list("created_at", "body", named=True).distinct()
    invited = invitations.involving(user.id).select_related("table", "sender", "recipient").order_by("created_at")
    return {
        "exported_at": timezone.now(),
        "games": _later(_games(viewer)),
        "user": answers.profile(user),
        "devices": [answers.device(token, viewer.token_id) for token in user.tokens.order_by("created_at")],
        "known_origins": origins.export(user),
        "password_resets": list(user.reset_tokens.values("expires_at")),
        "stats": stats.of(user.id),
        "deleted_games": _columns(user.deleted_games.all(), DeletedGame, "deleted_at", "id"),
        "feed_readers": list(user.feed_readers.order_by("read_at").values("id", "read_at")),
        "results": _columns(user.results.all(), ExportedResult, "achieved_at", "game_id"),
        "tables": _later(members.export(user.id)),
        "own_puzzles": _later(own_puzzles),
        "seen_puzzles": _columns(Seen.objects.filter(user=user, shown=True), SeenPuzzle, "puzzle_id"),
        "wallet": wallet_of(user.id),
        "wallet_entries": _later(map(wallet_entry, walk(user.ledger.all(), "id"))),
        "merged_guests": list(user.merged_guests.values_list("id", flat=True)),
        "identities": [show(Identity, row) for row in user.identities.order_by("provider")],
        "webhook_events": _later(row.body for row in walk(events, "created_at", "body")),
        "friend_codes": list(user.friend_codes.order_by("created_at").values_list("code", flat=True)),
        "friends": [friends.friend(row) for row in user.friendships.select_related("friend").order_by("id")],
        "blocks": [friends.blocked(row) for row in user.blocks.select_related("blocked").order_by("id")],
        "invitations": [invitation_answers.document(row) for row in invited],
        "removed_from_tables": list(user.removals.order_by("id").values_list("table_id", flat=True)),
        "match_requests": _columns(user.match_requests.all(), ExportedMatchRequest, "table__created_at", "id"),
        "ratings": ratings.of(user.id),
        "name_locked": user.name_locked,
        "data": [data.entry(row) for row in user.data.order_by("key")],
        "active_days": list(user.active_days.order_by("date").values_list("date", flat=True)),
        "reports_made": [show(reports.Report, row) for row in user.reports_made.order_by("created_at")],
        "reports_received": [show(reports.ReceivedReport, row) for row in user.reports_received.order_by("created_at")],
    }


def _later(items: Iterator[T]) -> list[T]:
    """What `pieces` will write as a list."""
    return cast(list[T], items)


def _columns(rows: QuerySet[Any], shape: type[T], *order: str) -> list[T]:
    names = list(shape.__annotations__)
    found = walk(rows.values_list(*dict.fromkeys([*names, *order]), named=True), *order)
    return _later(cast(T, dict(zip(names, row, strict=False))) for row in found)


def _games(viewer: Viewer) -> Iterator[ExportedGame]:
    games = walk(Game.objects.filter(user_id=viewer.user_id), "created_at", "id", size=GAMES_PER_QUERY)
    for batch in constrained_batches(games, MOVES_PER_QUERY, GAMES_PER_QUERY, lambda game: game.version, strict=False):
        logs = log.rows_of(batch)
        for game in batch:
            rows = logs.pop(game.id)
            jokers = [documents.purchase(entry, viewer) for entry in log.purchases_in(rows)]
            yield {**documents.game(game, viewer), "moves": _moves(rows), "jokers": jokers}


def _moves(rows: list[Row]) -> list[game_answers.LogEntry]:
    """As `documents.log_entry` shows them, but with no object made on the way. Moves are most of an export."""
    return [
        {
            "id": cast(UUID, f"{(text := id.hex())[:8]}-{text[8:12]}-{text[12:16]}-{text[16:20]}-{text[20:]}"),
            "seq": seq,
            "status": "refused" if code else "applied",
            "code": code,
            "cost": cost,
            "type": type,
            "level": level,
            "cell": cell,
            "digit": digit,
            "on": on if type == "note" else None,
            "clear_notes": type == "place" and bool(on),
            "joker": joker,
            "elapsed_ms": elapsed_ms,
        }
        for id, seq, type, code, level, cell, digit, on, joker, _, cost, elapsed_ms, _ in rows
    ]
