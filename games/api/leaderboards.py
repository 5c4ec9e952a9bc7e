"""The /leaderboards routes."""

import datetime as dt
from uuid import UUID

from django.utils import timezone
from typing_extensions import TypedDict

from accounts.schemas import Player
from accounts.tokens import Caller
from core.http.cursors import Page, PageQuery, showing
from core.http.endpoints import Public, operation
from core.http.problems import Invalid, NotFound
from core.http.rows import show
from games.sudoku import rulesets
from puzzles.fields import Level, VariantChoice, check_level
from puzzles.layouts.variants import CLASSIC
from scoring import boards, keys, pagination, standings


class BoardFilter(VariantChoice):
    level: Level | None = None
    """Required for `single` and `daily`."""
    date: dt.date | None = None
    """Which `daily` puzzle: by default today's, in UTC."""
    period: boards.Period = "all"
    """`day` and `week` are the current UTC day and ISO week. The default is `all`."""
    offline: bool = False
    """Offline games are ranked apart, since their clock is the client's."""
    ruleset: rulesets.Name | None = None
    """Each rule set has boards of its own, for all its versions together. The default is `classic`."""


class BoardPageQuery(PageQuery, BoardFilter):
    pass


class LeaderboardEntry(TypedDict):
    """A player's best ranked game or, in a pack, the sums of their counted attempts."""

    rank: int
    user: Player
    score: int
    elapsed_ms: int
    achieved_at: dt.datetime


class OwnRank(TypedDict):
    """`above` and `below` hold up to three entries each, best first. Without an `entry` they are empty."""

    entry: LeaderboardEntry | None
    above: list[LeaderboardEntry]
    below: list[LeaderboardEntry]


@operation("GET /leaderboards/<str:mode>", "List a leaderboard", view=Public)
def list_leaderboard(mode: boards.Mode, query: BoardPageQuery) -> Page[LeaderboardEntry]:
    """Each player's best ranked game: score down, time up, earlier first. Ranks have no ties."""
    return page(query, _board(mode, query))


@operation("GET /leaderboards/<str:mode>/me", "Read your rank")
def get_own_rank(caller: Caller, mode: boards.Mode, query: BoardFilter) -> OwnRank:
    return own_rank(_board(mode, query), caller.id)


@operation("GET /leaderboards/<str:mode>/friends", "List a leaderboard of friends")
def list_friends_leaderboard(caller: Caller, mode: boards.Mode, query: BoardPageQuery) -> Page[LeaderboardEntry]:
    """You and your friends, with ranks from 1."""
    return friends_page(query, _board(mode, query), caller.id)


def page(query: PageQuery, board: int) -> Page[LeaderboardEntry]:
    found = pagination.page(query, board)
    return showing(found, _entries(found["results"]))


def friends_page(query: PageQuery, board: int, user_id: UUID) -> Page[LeaderboardEntry]:
    found = pagination.friends_page(query, board, user_id)
    return showing(found, _entries(found["results"]))


def own_rank(board: int, user_id: UUID) -> OwnRank:
    if found := standings.of_player(board, user_id):
        above, own, below = found
        return {"entry": _entry(own), "above": _entries(above), "below": _entries(below)}
    return {"entry": None, "above": [], "below": []}


def _board(mode: str, query: BoardFilter) -> int:
    if mode not in boards.MODES:
        raise NotFound(f"The leaderboards are {', '.join(boards.MODES)}.")
    if mode == "campaign" and query.level:
        raise Invalid.at("level", "A campaign has all five levels, and takes none.")
    if mode != "campaign" and not query.level:
        raise Invalid.at("level", f"The {mode} leaderboard needs a level.", "missing")
    if mode != "daily" and query.date:
        raise Invalid.at("date", "Only the daily leaderboard has a date.")
    now = timezone.now()
    date = (query.date or now.date()) if mode == "daily" else None
    check_level(query.variant, query.level)
    if mode == "campaign" and query.variant != CLASSIC:
        raise Invalid.at("variant", "A campaign is classic.")
    ruleset = rulesets.current(query.ruleset).name
    return boards.Category(mode, query.level, date, query.offline, ruleset, query.variant).board(query.period, now)


def _entries(found: list[standings.Standing]) -> list[LeaderboardEntry]:
    return [_entry(standing) for standing in found]


def _entry(standing: standings.Standing) -> LeaderboardEntry:
    fields = keys.unpack(standing.key)
    return show(
        LeaderboardEntry, fields, rank=standing.rank, user=Player(id=fields.user_id, username=standing.username)
    )
