"""A board's pages. A cursor holds a key, so new entries shift nothing and a deep page costs what the first does."""

import time
from typing import NamedTuple
from uuid import UUID

from core.http.cursors import Page, PageQuery
from scoring import keys, standings
from scoring.standings import Standing

# `next` numbers on from the page before, so that a reader sees no rank twice and misses none while others play.
# Once a cursor is this old, the reader is better served by ranks counted anew.
RUN_ON_SECONDS = 600


class Cursor(NamedTuple):
    backwards: bool
    key: str
    board: int
    first_rank: int | None = None
    counted_at: int = 0


def page(query: PageQuery, board: int) -> Page[Standing]:
    now = int(time.time())
    cursor = Cursor(*query.position(Cursor(False, keys.START.hex(), board, 1, now)))
    if cursor.board != board or now - cursor.counted_at > RUN_ON_SECONDS:
        cursor = cursor._replace(first_rank=None, counted_at=now)
    key = bytes.fromhex(cursor.key)

    if cursor.backwards:
        found = standings.around(board, key, before=query.size, onward=1)
        shown = [standing for standing in found if standing.key < key]
    else:
        found = standings.onward(board, key, query.size + 1, first_rank=cursor.first_rank)
        shown = found[: query.size]

    onward = back = None
    if len(found) > len(shown):
        start = keys.just_after(shown[-1].key) if shown else key
        onward = query.url_at(Cursor(False, start.hex(), board, found[-1].rank, cursor.counted_at))
    if shown and shown[0].rank > 1:
        back = query.url_at(Cursor(True, shown[0].key.hex(), board))
    return Page(results=shown, next=onward, previous=back)


def friends_page(query: PageQuery, board: int, user_id: UUID) -> Page[Standing]:
    """This board is short, so its cursor is the number of entries to skip."""
    skip = query.position(0)
    found = standings.among_friends(board, user_id, skip, query.size + 1)
    onward = query.url_at(skip + query.size) if len(found) > query.size else None
    back = query.url_at(max(0, skip - query.size)) if skip else None
    return Page(results=found[: query.size], next=onward, previous=back)
