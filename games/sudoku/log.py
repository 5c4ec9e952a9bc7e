"""The move log. No other module reads or writes its tables.

A log is a row for each move until, some time after the end, one transaction swaps those for a packed value. A reader
without the game's lock asks for rows first, and for the packed log if there are none, so it misses nothing.

A move's queries are written by hand: through the ORM they cost three times the CPU of all the rest.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

import orjson
from django.db import connection, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from core import sql
from games import log_codec
from games.log_codec import Row
from games.sudoku import small_board
from games.sudoku.models import Game, LoggedMove, PackedLog
from games.sudoku.rules.state import Display, Move, Refusal

Code = Literal[Refusal, "id_reused"]

LOG_COLUMNS = 'seq, move_id, type, level, cell, digit, "on", joker, sent_elapsed_ms, code, cost, elapsed_ms, display'
LOG_TYPES = "int uuid text int int int bool text bigint text int bigint jsonb".split()  # noqa: SIM905
PACKED_VALUES = (
    *("seq", "type", "code", "level", "cell", "digit", "on", "joker"),
    *("sent_elapsed_ms", "cost", "elapsed_ms", "display"),
)
"""What follows the id in a packed row. Their order is stored data: add new ones at the end."""
GAMES_PER_PACKING, MOVES_PER_PACKING = 50, 3000

UPDATE_GAME = """
UPDATE sudoku_game SET version = %s, status = %s, end_reason = %s, level = %s, board = %s, points = %s, done = %s,
    score = %s, speed_bonus = %s, elapsed_ms = %s, as_of = %s, ended_at = %s, unranked_reason = %s,
    faster_than = %s, change_stamp = NULL
WHERE id = %s
"""
INSERT_LOG = f"INSERT INTO sudoku_loggedmove (game_id, {LOG_COLUMNS})"
# One statement with one parameter for all the rows, so that a batch costs little more than a move.
APPEND_UPDATED = f"""
{INSERT_LOG} SELECT id, {", ".join(f"(move ->> {index})::{kind}" for index, kind in enumerate(LOG_TYPES))}
FROM updated, jsonb_array_elements(%s) AS move
"""
UPDATE_AND_APPEND = f"WITH updated AS ({UPDATE_GAME} RETURNING id) {APPEND_UPDATED}"
# `xmin` is the transaction that last wrote the row. A row that is locked counts as changed, so this never waits.
UPDATE_AND_APPEND_IF_UNCHANGED = f"""
WITH updated AS (
    {UPDATE_GAME} AND EXISTS (SELECT FROM sudoku_game WHERE id = %s AND xmin = %s::xid FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING id
) {APPEND_UPDATED}
"""
# One lookup for each id. With `= ANY`, the prepared plan reads the game's whole log.
SOLO_UNLESS_LOGGED = """sudoku_game WHERE id = %s AND user_id = %s AND table_id IS NULL AND NOT EXISTS (
    SELECT FROM unnest(%s::uuid[]) AS sent (id)
    WHERE (SELECT TRUE FROM sudoku_loggedmove WHERE game_id = %s AND move_id = sent.id))"""
AND_LOGGED = " AND EXISTS (SELECT FROM sudoku_loggedmove WHERE game_id = %s AND move_id = %s)"
APPEND_ONE = f"{INSERT_LOG} VALUES (%s{', %s' * len(LOG_TYPES)})"


@dataclass(frozen=True, slots=True)
class SubmittedMove:
    """A move as a client sends it: with the id that makes resending safe, and the client's playing time."""

    id: UUID
    move: Move
    elapsed_ms: int | None = None
    counted_ms: int | None = None
    """A time to count instead, which is not logged as sent."""
    took_ms: int | None = None
    """The time to add to an offline game's clock."""
    offline: bool = False
    """Whether it was played without a connection."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A move with its result. One without a `seq` was turned away unlogged."""

    sent: SubmittedMove
    seq: int | None
    code: Code | None
    cost: int = 0
    elapsed_ms: int = 0
    display: Display | None = None


def read(game: Game, seqs: range | None = None, *, limit: int | None = None, purchases: bool = False) -> list[Entry]:
    """The log as far as this copy of the game has come; or its part in `seqs`, which may run backwards.

    With `purchases`, only the jokers that were sold.
    """
    seqs = range(1, game.version + 1) if seqs is None else seqs
    if not seqs:
        return []
    logged = LoggedMove.objects.filter(game=game, seq__range=sorted((seqs[0], seqs[-1])))
    if purchases:
        logged = logged.filter(type="joker", code=None)
    rows = [] if game.packed else _by_game(logged.order_by("seq" if seqs.step > 0 else "-seq")[:limit])[game.id]
    if not rows:
        rows = [row for row in _packed([game.id])[game.id] if row[1] in seqs and (not purchases or _is_purchase(row))]
        rows = rows[:: seqs.step][:limit]
    return [_entry(row) for row in rows]


def ending_with(game: Game, last: Sequence[Entry]) -> list[Entry]:
    """The whole log of a game whose `last` moves are not stored yet."""
    return [*read(game, range(1, game.version - len(last) + 1)), *last]


def rows_of(games: Sequence[Game]) -> dict[UUID, list[Row]]:
    """Each game's log, in two queries: a move's id in bytes, and its `PACKED_VALUES`. Entries cost twice the time."""
    logs = _by_game(LoggedMove.objects.filter(game__in=[one for one in games if not one.packed]).order_by("seq"))
    logs |= _packed([game.id for game in games if game.id not in logs])
    return {game.id: logs[game.id][: game.version] for game in games}


def purchases_in(rows: Sequence[Row]) -> list[Entry]:
    return [_entry(row) for row in rows if _is_purchase(row)]


def find(game: Game, ids: Sequence[UUID]) -> dict[UUID, Entry]:
    """The entries for those of these moves that are logged, which is seldom any. The game is locked."""
    if game.packed:
        wanted = {id.bytes for id in ids}
        rows = [row for row in _packed([game.id])[game.id] if row[0] in wanted]
    else:
        query = f"SELECT seq FROM sudoku_loggedmove WHERE game_id = %s AND move_id IN ({', '.join(['%s'] * len(ids))})"
        with connection.cursor() as cursor:
            cursor.execute(query, [game.id.hex, *(id.hex for id in ids)])
            found = [seq for (seq,) in cursor.fetchall()]
        rows = _by_game(LoggedMove.objects.filter(game=game, seq__in=found))[game.id] if found else []
    return {entry.sent.id: entry for entry in map(_entry, rows)}


def is_only_opened() -> Q:
    """For running games that have no move but pauses, which a client sends by itself."""
    played = LoggedMove.objects.filter(game=OuterRef("id")).exclude(type__in=("pause", "resume"))
    return Q(~Exists(played), ended_at=None)


def game_unless_logged(
    game_id: UUID, user_id: UUID, ids: Collection[UUID], after: UUID | None
) -> tuple[Game, str] | None:
    """On PostgreSQL: the user's solo game and its row's revision, if its log has `after` and none of these moves."""
    where, values = SOLO_UNLESS_LOGGED, [game_id.hex, user_id.hex, f"{{{','.join(id.hex for id in ids)}}}", game_id.hex]
    if after:
        where, values = where + AND_LOGGED, [*values, game_id.hex, after.hex]
    return next(((game, revision) for game, revision in sql.rows((Game,), where, values, extras="xmin::text")), None)


def append(game: Game, entries: Sequence[Entry]) -> None:
    """Log these, and store the state to which they have led. The game is locked."""
    rows = [_row(entry) for entry in entries]
    if sql.on_postgres():
        sql.execute(UPDATE_AND_APPEND, [*_state(game), _json(rows)])
    else:
        sql.execute(UPDATE_GAME, _state(game)).executemany(APPEND_ONE, [(game.id.hex, *row) for row in rows])


def append_if_unchanged(game: Game, entries: Sequence[Entry], revision: str) -> bool:
    """Like `append`, for a game that is not locked. False if its row is no longer at `revision`."""
    rows = _json([_row(entry) for entry in entries])
    return bool(sql.execute(UPDATE_AND_APPEND_IF_UNCHANGED, [*_state(game), game.id.hex, revision, rows]).rowcount)


def unpacked(ended_before: datetime) -> QuerySet[Game]:
    return Game.objects.filter(ended_at__lt=ended_before, packed=False)


@transaction.atomic
def pack_some(ended_before: datetime) -> int:
    """Pack the logs of the games that have waited longest, passing over those that are locked. Returns how many."""
    waiting = unpacked(ended_before).select_for_update(no_key=True, skip_locked=True).order_by("ended_at")
    games, moves = [], 0
    for game in waiting.only("version", "board")[:GAMES_PER_PACKING]:
        if moves < MOVES_PER_PACKING:
            game.board, game.packed = small_board.shrink(game.board), True
            games.append(game)
            moves += game.version
    logged = LoggedMove.objects.filter(game__in=games)
    logs = _by_game(logged.order_by("game_id", "seq"))
    PackedLog.objects.bulk_create(PackedLog(game_id=id, data=log_codec.pack(rows)) for id, rows in logs.items())
    logged.delete()
    return Game.objects.bulk_update(games, ["board", "packed"])


def _state(game: Game) -> list[Any]:
    as_stored = connection.ops.adapt_datetimefield_value
    return [
        *(game.version, game.status, game.end_reason, game.level, _json(game.board), game.points, _json(game.done)),
        *(game.score, game.speed_bonus, game.elapsed_ms, as_stored(game.as_of), as_stored(game.ended_at)),
        *(game.unranked_reason, game.faster_than, game.id.hex),
    ]


def _row(entry: Entry) -> tuple[Any, ...]:
    sent, move = entry.sent, entry.sent.move
    return (
        *(entry.seq, sent.id.hex, move.type, move.level, move.cell, move.digit, move.on, move.joker, sent.elapsed_ms),
        *(entry.code, entry.cost, entry.elapsed_ms, None if entry.display is None else _json(entry.display)),
    )


def _json(value: object) -> str:
    return orjson.dumps(value).decode()


def _packed(ids: Sequence[UUID]) -> defaultdict[UUID, list[Row]]:
    stored = PackedLog.objects.filter(game_id__in=ids).values_list("game_id", "data")
    return defaultdict(list, {id: log_codec.unpack(data) for id, data in stored})


def _by_game(logged: QuerySet[LoggedMove]) -> defaultdict[UUID, list[Row]]:
    found: defaultdict[UUID, list[Row]] = defaultdict(list)
    for game_id, id, *values in logged.values_list("game_id", "move_id", *PACKED_VALUES):
        found[game_id].append((id.bytes, *values))
    return found


def _is_purchase(row: Row) -> bool:
    type, code = row[2:4]
    return type == "joker" and code is None


def _entry(row: Row) -> Entry:
    id, seq, type, code, level, cell, digit, on, joker, sent_elapsed_ms, cost, elapsed_ms, display = row
    sent = SubmittedMove(UUID(bytes=id), Move(type, level, cell, digit, on, joker), sent_elapsed_ms)
    return Entry(sent, seq, code, cost, elapsed_ms, display)
