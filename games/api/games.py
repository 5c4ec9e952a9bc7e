"""Starting, listing, reading and discarding games."""

import re
from hashlib import blake2b
from uuid import UUID

import orjson
from django.db.models import TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils.http import parse_etags
from rest_framework.request import Request

from accounts.tokens import Caller
from core.http import limits
from core.http.cursors import Page, paginate
from core.http.endpoints import operation
from core.http.problems import IdReused, Invalid, NotFound
from core.http.responses import Conditional, CreatedOnce
from games import play
from games.api import answers, documents
from games.api.requests import ChangesQuery, GameChange, GameFilter, NewGame
from games.sudoku import changes, creation, offline
from games.sudoku.errors import (
    GameAtTable,
    GameNotEnded,
    GameOver,
    GameStarted,
    NotEnoughItems,
    PuzzleInPlay,
    RepairNotAvailable,
    TooManyGames,
)
from games.sudoku.models import UNSTARTED, Game
from games.sudoku.rules.ruleset import CLASSIC
from games.sudoku.rulesets import RulesetNotOffered
from games.viewer import Viewer
from puzzles.errors import PackClosed, PackLocked, PoolEmpty, VariantNotAccepted
from puzzles.fields import VariantFilter, check_level
from puzzles.layouts import variants

CHANGES_CURSOR = re.compile(r"([0-9a-f]{32})-([0-9]{1,18})(?:-([0-9a-f]{32}))?(\.[0-9a-f]{8})?")
ETAG = {"ETag": {"description": "Covers all but the running clock.", "schema": {"type": "string"}}}
CONDITIONAL = {
    "parameters": [{"name": "If-None-Match", "in": "header", "required": False, "schema": {"type": "string"}}],
    "responses": {"200": {"headers": ETAG}, "304": {"headers": ETAG}},
}


@operation("GET /games", "List your games")
def list_games(viewer: Viewer, query: GameFilter) -> Page[answers.Game]:
    """The history, newest first. Offline games join it with their first move."""
    wanted = query.model_dump(include={"status", "mode", "date"}, exclude_none=True)
    if query.running is not None:
        wanted["ended_at__isnull"] = query.running
    games = Game.objects.filter(
        UNSTARTED if query.unstarted else ~UNSTARTED, user_id=viewer.user_id, variant__in=query.accepted, **wanted
    )
    if query.stocked_by:
        games = games.alias(device=Cast(KT("request__stocked_by"), TextField())).filter(device=query.stocked_by)
    return paginate(query, games, ["-created_at", "-id"], lambda g: documents.game(g, viewer))


@operation(
    "POST /games",
    "Start a game",
    [
        NotFound,
        IdReused,
        TooManyGames,
        PuzzleInPlay,
        PackClosed,
        PackLocked,
        PoolEmpty,
        VariantNotAccepted,
        NotEnoughItems,
        RepairNotAvailable,
        RulesetNotOffered,
    ],
)
def create_game(viewer: Viewer, body: NewGame, query: VariantFilter) -> CreatedOnce[answers.Game]:
    """Answers 200 with the existing game when the request is repeated, or the daily puzzle has been attempted.

    A `puzzle_id` must be of a variant that the query or the body names.
    """
    game, created = play.start(viewer.user_id, _game_request(body, query))
    return CreatedOnce(documents.game(game, viewer), created)


@operation("GET /games/<id:id>", "Read a game", overrides=CONDITIONAL)
def get_game(request: Request, viewer: Viewer, id: UUID) -> Conditional[answers.Game]:
    document = documents.game(play.read(id, viewer.user_id), viewer)
    settled = orjson.dumps({**document, "elapsed_ms": None, "as_of": None})
    tag = f'"{blake2b(settled, digest_size=12).hexdigest()}"'
    # An HTTP cache would turn a 304 into a 200 with the stored body, whose clock has run on since.
    headers = {"ETag": f"W/{tag}", "Cache-Control": "no-store", "Vary": "Accept-Language, Authorization"}
    held = {one.removeprefix("W/") for one in parse_etags(request.headers.get("If-None-Match", ""))}
    return Conditional(None, 304, headers) if held & {tag, "*"} else Conditional(document, headers=headers)


@operation("PATCH /games/<id:id>", "Turn a game offline", [GameOver, GameAtTable, TooManyGames])
def change_game(viewer: Viewer, id: UUID, body: GameChange) -> answers.Game:
    """For good. Its clock returns to the last move's and is the client's from then on, and all its puzzles show.

    `version` stays as it is. A game that is offline already answers 200, even after its end.
    """
    if not body.offline:
        raise Invalid.at("offline", "A game can only be turned offline, not back.")
    return documents.game(offline.turn(id, viewer.user_id), viewer)


@operation("DELETE /games/<id:id>", "Discard a stocked game", [GameStarted])
def delete_game(caller: Caller, id: UUID) -> None:
    """For an offline game with no move that is no daily or pack game. Its puzzles stay seen, and its id taken.

    A repeated request answers 204 too.
    """
    offline.discard(id, caller.id)


@operation("GET /games/changes", "List the games that have changed")
def list_game_changes(viewer: Viewer, query: ChangesQuery) -> answers.GameChanges:
    """Every game created, changed or merged in since the cursor, whole. None is skipped."""
    cursor = _read_cursor(query.cursor, viewer.user_id, _filter_mark(query))
    page = changes.since(viewer.user_id, cursor, min(query.limit, 100), query.accepted)
    return {
        "results": [documents.game(game, viewer) for game in page.games],
        "deleted": page.deleted,
        "restored": page.restored,
        "cursor": _write_cursor(page.cursor, viewer.user_id) + _filter_mark(query),
        "more": page.more,
    }


@operation("GET /games/<id:id>/review", "Review an ended game", [GameNotEnded, PuzzleInPlay])
def get_review(viewer: Viewer, id: UUID) -> answers.Review:
    """For each level reached: the solution, the first wrong move, what cost points, and the logical way through."""
    limits.REVIEW.spend(viewer.user_id)
    levels = play.read_review(id, viewer.user_id)
    return {"levels": [documents.level_review(level, viewer) for level in levels]}


def _game_request(body: NewGame, query: VariantFilter) -> creation.GameRequest:
    if body.date and body.mode != "daily":
        raise Invalid.at("date", "Only a daily game has a date.")
    if body.puzzle_id is not None and (body.mode != "single" or body.level):
        raise Invalid.at("puzzle_id", "Only a single game without a level takes a puzzle_id.")
    if body.technique and (body.mode != "single" or body.level or body.puzzle_id is not None):
        raise Invalid.at("technique", "Only a single game without a level or a puzzle_id takes a technique.")
    if body.minutes and (body.mode != "single" or body.level or body.puzzle_id is not None or body.technique):
        raise Invalid.at("minutes", "Only a single game without a level, a puzzle_id or a technique takes minutes.")
    if body.level and body.mode == "campaign":
        raise Invalid.at("level", "A campaign has all five levels, and takes none.")
    if body.level and body.mode == "pack":
        raise Invalid.at("level", "A pack's puzzle has its own level, and takes none.")
    if (
        body.mode in ("single", "daily")
        and body.puzzle_id is None
        and not (body.level or body.technique or body.minutes)
    ):
        raise Invalid.at("level", f"A {body.mode} game needs a level.", "missing")
    for field, value in ("pack_id", body.pack_id), ("index", body.index):
        if value is None and body.mode == "pack":
            raise Invalid.at(field, f"A pack game needs {field}.", "missing")
        if value is not None and body.mode != "pack":
            raise Invalid.at(field, f"Only a pack game takes {field}.")
    for field in "started_at", "rules_version":
        if getattr(body, field) and not (body.offline and body.puzzle_id is not None):
            raise Invalid.at(field, f"Only an offline game with a puzzle_id takes {field}.")
    if body.repair and body.mode != "daily":
        raise Invalid.at("repair", "Only a daily game can be a repair.")
    if body.stocked_by and not body.offline:
        raise Invalid.at("stocked_by", "Only an offline game takes stocked_by.")
    variant = body.variant or variants.CLASSIC
    if variant != variants.CLASSIC and (body.mode in ("campaign", "pack") or body.technique):
        raise Invalid.at("variant", "A campaign and practice are classic, and a pack's puzzle has its own variant.")
    check_level(variant, body.level)
    as_sent = body.as_sent()
    if variant == variants.CLASSIC:  # The same request as one without it.
        as_sent.pop("variant", None)
    if body.ruleset == CLASSIC.name:  # The same request as one without it.
        del as_sent["ruleset"]
    accepted = query.accepted | {variant} if body.variant else query.accepted
    return creation.GameRequest(
        as_sent, accepted=accepted, **body.model_dump(exclude_none=True, exclude={"stocked_by"})
    )


def _write_cursor(cursor: changes.Cursor, user_id: UUID) -> str:
    return f"{user_id.hex}-{cursor.stamp}" + (f"-{cursor.reader.hex}" if cursor.reader else "")


def _filter_mark(query: VariantFilter) -> str:
    """What a cursor holds of its filter."""
    names = ",".join(sorted(query.accepted))
    return "" if names == variants.CLASSIC else f".{blake2b(names.encode(), digest_size=4).hexdigest()}"


def _read_cursor(cursor: str | None, user_id: UUID, mark: str) -> changes.Cursor:
    if cursor is None:
        return changes.Cursor()
    match = CHANGES_CURSOR.fullmatch(cursor)
    if match is None:
        raise Invalid.at("cursor", "This is no cursor of this feed. Leave it out to start over.")
    # A device that has signed in still holds its guest's cursor, and has seen none of the account's games.
    if match[1] != user_id.hex or (match[4] or "") != mark:
        return changes.Cursor()
    return changes.Cursor(int(match[2]), UUID(match[3]) if match[3] else None)
