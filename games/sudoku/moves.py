"""Applying a batch of moves to a game, each exactly once however often it is sent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from core import sql
from core.http.problems import Invalid
from core.streams.pubsub import announce
from games.sudoku import coach, limits, log, pauses, ranking, uses
from games.sudoku.errors import MoveLimit, MovesLost
from games.sudoku.log import Entry, SubmittedMove
from games.sudoku.models import MILLISECOND, Game
from games.sudoku.rules import play
from games.sudoku.rules.state import Advice
from puzzles.identity import DealtPuzzle
from puzzles.pool import paths


class Batch(NamedTuple):
    """The moves of one request, and what its client takes the log to hold."""

    moves: Sequence[SubmittedMove]
    base_version: int | None = None
    after: UUID | None = None


@dataclass(frozen=True, slots=True)
class BatchResult:
    """What became of a batch, and the game after it."""

    game: Game
    entries: list[Entry]
    """One for each move of the batch or, after a conflict, for each that was logged before."""
    new: int = 0
    """How many were logged now."""
    conflict: bool = False
    announced: bool = True


def lock_solo(game_id: UUID, user_id: UUID) -> Game | None:
    """The user's game, locked, unless it is at a table: there the table's lock comes first."""
    return sql.locked(Game, "id = %s AND user_id = %s AND table_id IS NULL", [game_id.hex, user_id.hex])


def submit_plain(game_id: UUID, user_id: UUID, batch: Batch) -> BatchResult | None:
    """The short way for the usual batch, which changes nothing but its game: one read and one write, with no lock.

    The write takes effect only if the game is still as it was read. None means that nothing was stored, and that the
    batch must take the long way, through `submit`.
    """
    ids = {sent.id for sent in batch.moves}
    is_usual = 0 < len(ids) == len(batch.moves) and not any(
        sent.move.type in ("joker", "give_up") for sent in batch.moves
    )
    if not is_usual or not sql.on_postgres():
        return None
    found = log.game_unless_logged(game_id, user_id, ids, batch.after)
    if found is None:
        return None
    game, revision = found
    _check_fit(game, batch.moves)
    rules, level = game.setup.rules, game.level
    if (
        game.status == "ended"
        or batch.base_version not in (None, game.version)
        or (game.may_be_copy and rules.tells_mistakes)
    ):
        return None
    entries = _play(game, batch.moves, timezone.now())
    if game.status == "ended" or game.level != level or not log.append_if_unchanged(game, entries, revision):
        return None
    return BatchResult(game, entries, len(entries), announced=False)


def submit(game: Game, batch: Batch, *, now: datetime | None = None) -> BatchResult:
    """Call this in the transaction that has locked `game`. `now` is when the batch counts as played."""
    moves, base_version, after = batch
    _check_fit(game, moves)
    known = log.find(game, [sent.id for sent in moves] + ([after] if after else []))
    if after and after not in known:
        raise MovesLost
    unknown: dict[UUID, SubmittedMove] = {}
    for sent in moves:
        if sent.id not in known:
            unknown.setdefault(sent.id, sent)
    moves = [_as_logged(game, sent, known.get(sent.id)) for sent in moves]

    if unknown and base_version is not None and not _follows(base_version, game, moves, known):
        return BatchResult(game, [_result(sent, known) for sent in moves if sent.id in known], conflict=True)
    new = _apply(game, list(unknown.values()), now or timezone.now()) if unknown and game.status != "ended" else []
    known |= {entry.sent.id: entry for entry in new}
    return BatchResult(game, [_result(sent, known) for sent in moves], len(new))


def _check_fit(game: Game, batch: Sequence[SubmittedMove]) -> None:
    """A request is valid for the largest grid, and this game's may be smaller."""
    size = game.setup.puzzles[0].layout.size
    for index, sent in enumerate(batch):
        for name, value, most in ("cell", sent.move.cell, size**2 - 1), ("digit", sent.move.digit, size):
            if value is not None and value > most:
                raise Invalid.at(
                    f"moves.{index}.{name}", f"Input should be less than or equal to {most}.", "less_than_equal"
                )


def _as_logged(game: Game, sent: SubmittedMove, logged: Entry | None = None) -> SubmittedMove:
    """The client's time is no part of the identity of a move that is logged while its game is online."""
    online = not game.offline or bool(logged and logged.seq and logged.seq <= (game.online_moves or 0))
    return sent if not online or sent.elapsed_ms is None else replace(sent, elapsed_ms=None)


def _follows(base_version: int, game: Game, batch: Sequence[SubmittedMove], known: dict[UUID, Entry]) -> bool:
    """Whether all that the log holds after `base_version` is in this batch."""
    resent = {_result(sent, known).seq for sent in batch}
    return sum(seq is not None and seq > base_version for seq in resent) == game.version - base_version


def _result(sent: SubmittedMove, known: dict[UUID, Entry]) -> Entry:
    entry = known.get(sent.id)
    if entry is None:
        return Entry(sent, None, "game_over")
    if entry.sent is sent:
        return entry
    # The log shows the time that counted, which need not be the one sent.
    same = entry.sent.move == sent.move and sent.elapsed_ms in (entry.sent.elapsed_ms, entry.elapsed_ms)
    return entry if same else Entry(sent, None, "id_reused")


def _apply(game: Game, batch: list[SubmittedMove], now: datetime) -> list[Entry]:
    level_before = game.level
    jokers = {sent.move.joker for sent in batch if sent.move.joker}
    till = uses.Till(game.user_id, game.setup.rules, jokers, now) if game.user_id and jokers else None
    entries = _play(game, batch, now, till)
    ranking.on_moves(game, entries)
    if game.level > level_before:
        ranking.on_levels_reached(game, after=level_before)
    if game.status == "ended":
        ranking.on_end(game, now, entries)
    log.append(game, entries)
    announce("games", game.id, game.version)
    return entries


def _play(game: Game, batch: Sequence[SubmittedMove], now: datetime, till: uses.Till | None = None) -> list[Entry]:
    """Bring this copy of the game forward. Nothing is stored but what its jokers take from the `till`."""
    state, (elapsed_ms, as_of) = game.state, game.clock(now)
    entries, clock_ran = [], game.clock_runs
    if game.status == "paused" and not game.offline and not clock_ran:
        state = pauses.rested(state, max(0, (now - as_of) // MILLISECOND))
    # An offline game's batch that begins in the past was played beside another device's, and both times count.
    behind_ms = max(0, elapsed_ms - batch[0].elapsed_ms) if game.offline and batch[0].elapsed_ms is not None else 0
    for seq, sent in enumerate(batch, game.version + 1):
        if seq > limits.MOVES_PER_GAME and not (len(batch) == 1 and sent.move.type in ("give_up", "time_out")):
            raise MoveLimit
        claimed_ms = sent.counted_ms
        if claimed_ms is None and sent.took_ms is not None and game.offline:
            claimed_ms = elapsed_ms + sent.took_ms
        elif claimed_ms is None and sent.elapsed_ms is not None:
            claimed_ms = sent.elapsed_ms + behind_ms
        if claimed_ms is not None:
            elapsed_ms = max(elapsed_ms, min(claimed_ms, _longest_ms(game, now)))
        was_active = state.status == "active"
        joker = sent.move.joker
        means = {till.rules.items[joker]: 1} if till and joker and till.means(joker) else {}
        state, outcome = play.apply(game.setup, state, sent.move, elapsed_ms, _advise, means)
        if was_active and state.status == "paused" and not game.offline:
            state, added_ms = pauses.begun(state)
            elapsed_ms = max(elapsed_ms, min(elapsed_ms + added_ms, _longest_ms(game, now)))
        if till and joker and (outcome.item or outcome.free):
            till.take(joker, game.id, sent.id, free_in_game=outcome.free)
        entries.append(Entry(_as_logged(game, sent), seq, outcome.refusal, outcome.cost, elapsed_ms, outcome.display))
        if state.status == "ended":
            break

    # A running clock keeps the part of a millisecond that it has not counted yet.
    game.as_of = as_of if clock_ran else now
    game.state, game.elapsed_ms = state, elapsed_ms
    game.version += len(entries)
    return entries


def _advise(puzzle: DealtPuzzle, digits: str) -> Advice:
    return coach.advise(puzzle, digits, paths.of(puzzle))


def _longest_ms(game: Game, now: datetime) -> int:
    """The game's age. That of a bundled game which does not name its start is unknown, and it is never ranked."""
    is_unknown = game.request.get("offline") and "puzzle_id" in game.request and not game.started_at
    return (limits.LONGEST_AGO if is_unknown else now - game.began_at) // MILLISECOND
