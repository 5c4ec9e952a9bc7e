"""Quick matches: finding an opponent for whoever asks, and starting their table.

Who finds nobody waits at a table of their own, for as long as they are there. It is due every two seconds, so
workers, the sweep and the player's own requests all carry the search on, and the rows alone say who is waiting.
"""

import zlib
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.locks import lock_caller, lock_users
from accounts.models import User
from core import sql
from core.http.problems import IdReused
from games.sudoku.rules.ruleset import CLASSIC as CLASSIC_RULES
from games.tables import lifecycle, limits, opening, presence, ratings, skill, store
from games.tables.models import MatchRequest, Rating, Seat, Table
from games.tables.skill import Skill
from puzzles.errors import PoolEmpty
from puzzles.layouts.variants import CLASSIC

LOOK_EVERY = timedelta(seconds=2)
OPTIONS = {"public": False, "grace_seconds": 120, "turn_seconds": 60, "enclosure": True, "computer_speed": 1}
"""Strangers are less patient than friends."""
QUEUE = """tables_table JOIN tables_seat ON table_id = tables_table.id
JOIN accounts_user ON accounts_user.id = tables_seat.user_id
LEFT JOIN tables_rating ON tables_rating.user_id = accounts_user.id AND tables_rating.game = tables_table.game
WHERE status = 'waiting' AND matched AND tables_table.game = %s AND variant = %s AND COALESCE(level, 0) = %s
    AND present AND (gone_at IS NULL OR gone_at > %s) AND NOT banned AND tables_table.active_at > %s
    AND EXISTS (SELECT 1 FROM tables_seat WHERE table_id = tables_table.id AND user_id IS NULL AND computer IS NULL)
    AND NOT EXISTS (SELECT 1 FROM accounts_block WHERE user_id = %s AND blocked_id = accounts_user.id)
    AND NOT EXISTS (SELECT 1 FROM accounts_block WHERE blocked_id = %s AND user_id = accounts_user.id)
ORDER BY tables_table.created_at"""


class Waiting(NamedTuple):
    """A player in the queue."""

    user_id: UUID
    table_id: UUID
    since: datetime
    skill: Skill


def ask(
    user_id: UUID,
    id: UUID,
    game: str,
    level: int | None,
    wait_seconds: int,
    as_sent: dict[str, Any],
    variant: str = CLASSIC,
) -> tuple[Table, bool]:
    """The player's table, and whether the request is new. Who is waiting for this game already keeps that table."""
    with transaction.atomic():
        user = lock_caller(user_id)
        if known := sql.one(MatchRequest, "id = %s", [id.hex]):
            if (known.user_id, known.request) != (user_id, as_sent):
                raise IdReused
            return store.read(known.table_id), False
        strength, has_room = ratings.skill_of(user_id, game), opening.has_room(user_id)
        waiting = _locked_queue(user, game, variant, level)
        own = next((store.read(one.table_id) for one in waiting if one.user_id == user_id), None)
        if not own and not has_room:
            raise opening.no_room()
        rival = None if own else _choose(user, strength, waiting, waited=0)
        joined = rival and _sit_down(store.lock(rival.table_id), user)
        table = own or joined or _open(user, game, variant, level, timedelta(seconds=wait_seconds))
        try:
            sql.save(MatchRequest(id=id, user=user, table=table, request=as_sent))
        except IntegrityError:  # Another player has just taken the id.
            raise IdReused from None
    return _start(table.id) if joined else table, own is None


def step(table: Table) -> None:
    """Do what is due at an unlocked, waiting table: look again, seat a computer when the time is up, and start."""
    full = _look_again(table) if table.free_seat else table
    if full:
        _start(full.id)


def _open(user: User, game: str, variant: str, level: int | None, wait: timedelta) -> Table:
    table = Table(
        game=game,
        variant=variant,
        level=level,
        rules_version=CLASSIC_RULES.version if level else None,
        matched=True,
        **OPTIONS,
    )
    table.deadline_at, table.computer_at = timezone.now() + wait, timezone.now() + LOOK_EVERY
    opening.open_table(table, [Seat(user=user), Seat()])
    return table


@transaction.atomic
def _look_again(table: Table) -> Table | None:
    """The player's table, if it is full now."""
    user = next(iter(lock_users(*(seat.user_id for seat in table.people if seat.user_id)).values()), None)
    if user is None:
        return None
    strength = ratings.skill_of(user.id, table.game)
    waiting = _locked_queue(user, table.game, table.variant, table.level)
    now = timezone.now()
    is_up = table.deadline_at is not None and table.deadline_at <= now
    rival = None
    if any(one.table_id == table.id for one in waiting):  # At the end of the wait, any person beats a computer.
        waited = float("inf") if is_up else (now - table.created_at).total_seconds()
        rival = _choose(user, strength, waiting, waited)
    locked = {id: store.lock(id) for id in sorted([table.id, *([rival.table_id] if rival else [])])}
    table = locked[table.id]
    free = table.free_seat
    if table.status != "waiting" or free is None or not table.seat_of(user.id):
        return None
    if rival and (other := _sit_down(locked[rival.table_id], user)):
        MatchRequest.objects.filter(table=table).update(table=other)
        table.moved_to = other.id
        table.end("abandoned", now)
        store.save(table)
        return other
    if not is_up:
        table.computer_at = now + LOOK_EVERY
        store.save(table, visible=False)
        return None
    free.computer = skill.fitting_computer(strength)
    sql.save(free)
    return table


def _locked_queue(user: User, game: str, variant: str, level: int | None) -> list[Waiting]:
    """Those who wait, have not gone and are not kept apart from this user, the longest waiting first.

    All other seekers wait for this lock, so read what you can before it. On SQLite the transaction is the lock.
    """
    if sql.on_postgres():
        sql.execute("SELECT pg_advisory_xact_lock(0, %s::int)", [zlib.crc32(f"{game} {level}".encode()) >> 1])
    now = timezone.now()
    params = [game, variant, level or 0, sql.moment(now), sql.moment(now - limits.IDLE), user.id.hex, user.id.hex]
    return [
        Waiting(seat.user_id, table.id, table.created_at, ratings.as_skill(rating))
        for table, seat, rating in sql.rows((Table, Seat, Rating), QUEUE, params)
    ]


def _choose(user: User, strength: Skill, waiting: list[Waiting], waited: float) -> Waiting | None:
    now, others = timezone.now(), (one for one in waiting if one.user_id != user.id)
    return skill.nearest(strength, ((one, one.skill, max(waited, (now - one.since).total_seconds())) for one in others))


def _sit_down(table: Table, user: User) -> Table | None:
    """Join a locked table, unless its player has just left.

    Dealing is left until the queue is unlocked. Should this process die first, the table is soon due.
    """
    free = table.free_seat
    if table.status != "waiting" or free is None:
        return None
    free.user = user
    presence.renew(table, free)
    sql.save(free)
    return table


def _start(table_id: UUID) -> Table:
    try:
        with store.locked_with_people(table_id) as table:
            if table.status == "waiting" and not table.free_seat:
                table.deadline_at = table.computer_at = None
                ratings.note_start(table)
                lifecycle.begin(table)
    except PoolEmpty:
        with transaction.atomic():
            table = store.lock(table_id)
            if table.status == "waiting":
                table.deadline_at, table.computer_at = timezone.now() + LOOK_EVERY, None
                store.save(table)
    lifecycle.order_puzzles(table)
    return table
