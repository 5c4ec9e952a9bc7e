"""The /packs routes: the packs, the caller's progress in them, and their leaderboards."""

import datetime as dt
from collections import defaultdict
from typing import cast
from uuid import UUID

from django.utils import timezone
from typing_extensions import TypedDict

from accounts import wallet
from accounts.tokens import Caller
from core.http.cursors import Page, PageQuery, paginate, showing
from core.http.endpoints import Public, operation
from core.http.rows import show
from games.api import leaderboards
from games.sudoku.models import Game, UnrankedReason
from games.sudoku.rules.state import EndReason
from puzzles import models
from puzzles.fields import VariantFilter
from puzzles.pool import packs
from scoring import boards

PUZZLES_PER_PAGE = 5 * packs.MAX_PUZZLES
PROGRESS_FIELDS = (
    *("pack_id", "pack_index", "is_attempt", "done", "score", "ended_at"),
    *("end_reason", "unranked_reason", "struck", "player_struck"),
)


class PackProgress(TypedDict):
    """One puzzle of a pack. A withdrawn one is left out, so find a puzzle by its `index`, not by its position.

    `game_id`, `score`, `end_reason` and `unranked_reason` are those of your first attempt, and null before it.
    `counted` says whether that score is in your total. `solved` is true once any of your attempts has solved the
    puzzle, and `running_game_id` is the oldest that has not ended.
    """

    index: int
    variant: str
    level: int
    expected_seconds: int | None
    game_id: UUID | None
    solved: bool
    score: int | None
    end_reason: EndReason | None
    unranked_reason: UnrankedReason | None
    counted: bool
    running_game_id: UUID | None


class Pack(TypedDict):
    """`open` says whether it is within its times now, and `locked` whether you lack its `item`."""

    id: UUID
    title: str
    variants: list[str]
    ruleset: str
    rules_version: int
    opens_at: dt.datetime | None
    closes_at: dt.datetime | None
    item: str | None
    open: bool
    locked: bool
    puzzles: list[PackProgress]


class PackQuery(PageQuery, VariantFilter):
    puzzles: bool = True
    """With false, each pack's `puzzles` is empty."""


@operation("GET /packs", "List the packs and events")
def list_packs(caller: Caller, query: PackQuery) -> Page[Pack]:
    """Newest first, with those that have closed or are yet to open. `variant` must name all of a pack's.

    A page has 5,000 puzzles at most, so it may have fewer packs than `limit`. Follow `next`.
    """
    ready = packs.listed(query.accepted)
    while True:
        page = paginate(query, ready, ["-created_at", "-id"], lambda pack: pack)
        listed = page["results"]
        if not query.puzzles:
            items = wallet.held(caller.id) if any(pack.item for pack in listed) else set()
            return showing(page, [_pack(pack, [], items) for pack in listed])
        if sum(pack.size for pack in listed) <= PUZZLES_PER_PAGE:
            return showing(page, _documents(listed, caller.id))
        query = query.model_copy(update={"limit": len(listed) // 2})


@operation("GET /packs/<id:id>", "Read a pack and your progress in it")
def get_pack(caller: Caller, id: UUID) -> Pack:
    """No givens are shown. Start a puzzle with `POST /games` and the mode `pack`."""
    return _documents([packs.ready(id)], caller.id)[0]


@operation("GET /packs/<id:id>/leaderboard", "List a pack's leaderboard", view=Public)
def list_pack_leaderboard(id: UUID, query: PageQuery) -> Page[leaderboards.LeaderboardEntry]:
    """The sums of each player's counted attempts: score down, time up, earlier first. Ranks have no ties."""
    return leaderboards.page(query, boards.of_pack(packs.ready(id).id))


@operation("GET /packs/<id:id>/leaderboard/friends", "List a pack's leaderboard of friends")
def list_pack_friends_leaderboard(caller: Caller, id: UUID, query: PageQuery) -> Page[leaderboards.LeaderboardEntry]:
    """You and your friends, with ranks from 1."""
    return leaderboards.friends_page(query, boards.of_pack(packs.ready(id).id), caller.id)


@operation("GET /packs/<id:id>/leaderboard/me", "Read your rank in a pack")
def get_own_pack_rank(caller: Caller, id: UUID) -> leaderboards.OwnRank:
    return leaderboards.own_rank(boards.of_pack(packs.ready(id).id), caller.id)


def _documents(listed: list[models.Pack], user_id: UUID) -> list[Pack]:
    """The packs with the player's progress, in three queries however many they are."""
    games: defaultdict[tuple[UUID | None, int | None], list[Game]] = defaultdict(list)
    played = Game.objects.filter(user_id=user_id, pack_id__in=[pack.id for pack in listed])
    for game in played.order_by("created_at").only(*PROGRESS_FIELDS):
        games[game.pack_id, game.pack_index].append(game)
    progress: defaultdict[UUID, list[PackProgress]] = defaultdict(list)
    places = models.PackPuzzle.objects.filter(pack__in=listed, puzzle__use=models.Puzzle.Use.PACK)
    rows = places.order_by("index").values_list(
        "pack_id", "index", "puzzle__variant", "puzzle__level", "puzzle__expected_seconds"
    )
    for pack_id, index, variant, level, seconds in rows:
        progress[pack_id].append(_progress(index, variant, level, seconds, games.get((pack_id, index), [])))
    items = wallet.held(user_id)
    return [_pack(pack, progress[pack.id], items) for pack in listed]


def _pack(pack: models.Pack, progress: list[PackProgress], items: set[str]) -> Pack:
    is_open, locked = pack.is_open(timezone.now()), pack.item is not None and pack.item not in items
    return show(Pack, pack, variants=pack.variants.split(), open=is_open, locked=locked, puzzles=progress)


def _progress(index: int, variant: str, level: int, seconds: int | None, games: list[Game]) -> PackProgress:
    first = next((game for game in games if game.is_attempt), None)
    return {
        "index": index,
        "variant": variant,
        "level": level,
        "expected_seconds": seconds,
        "game_id": first.id if first else None,
        "solved": any(game.done for game in games),
        "score": first.score if first else None,
        "end_reason": cast(EndReason | None, first.end_reason) if first else None,
        "unranked_reason": first.why_unranked if first else None,
        "counted": first is not None and first.score > 0 and first.why_unranked is None,
        "running_game_id": next((game.id for game in games if game.ended_at is None), None),
    }
