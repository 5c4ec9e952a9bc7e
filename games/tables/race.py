"""The Sudoku race. Each seat plays a Sudoku game of its own, which has the log.

A computer's move and a time-out count as played at the moment when they were due, however early or late they are
stored. So a race has the same result with and without workers.
"""

import secrets
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import cast
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone

from core import sql
from core.http.problems import or_404
from games.dominoes.computer import Strength
from games.sudoku import creation, moves, rulesets
from games.sudoku.log import SubmittedMove
from games.sudoku.models import MILLISECOND, Game
from games.sudoku.rules.ruleset import CLASSIC, RuleSet
from games.sudoku.rules.state import Move
from games.tables import presence, race_computer, race_places, store
from games.tables.interface import GameFields, TableGame
from games.tables.models import EndReason, Seat, Table
from puzzles.fields import check_level
from puzzles.grid import EMPTY
from puzzles.identity import DealtPuzzle
from puzzles.layouts.variants import VARIANTS
from puzzles.pool import dealer

Order = Callable[[DealtPuzzle], Iterable[race_computer.CellEffort]]

DEFAULT_LEVEL = 2

rng = secrets.SystemRandom()


class Race(TableGame):
    def level(self, requested: int | None, variant: str) -> int:
        check_level(variant, requested)
        return requested or min(DEFAULT_LEVEL, VARIANTS[variant].levels[-1])

    def rules_version(self, ruleset: str | None) -> int:
        return rulesets.current(ruleset).version

    def begin(self, table: Table) -> None:
        assert table.started_at is not None
        people = [seat.user_id for seat in table.seats if seat.user_id]
        puzzle = dealer.deal(_level(table), user_ids=people, variant=table.variant)
        for seat in table.seats:
            game = creation.start_at_table(table.id, seat.user, puzzle, table.started_at, _rules(table).version)
            seat.game_id = game.id
            _copy_to_seat(seat, game)
        _advance(table, table.started_at)

    def step(self, table: Table, *, in_request: bool) -> None:
        plans = _make_plans(table, race_computer.by_candidates if in_request else race_computer.by_logic)
        with transaction.atomic():
            locked, now = store.lock(table.id), timezone.now()
            if locked.due_at is None or locked.due_at > now:
                return
            _adopt_plans(locked, plans)
            store.save(locked, visible=_catch_up(locked, now))

    def withdraw(self, table: Table, seat: Seat) -> None:
        now = timezone.now()
        _catch_up(table, now)
        if not seat.end_reason:
            _play(seat, [(now, Move("give_up", _level(table)))])
            _after_move(table, seat, now)

    def follow_presence(self, table: Table) -> None:
        if table.rated:
            _set_deadline(table, timezone.now())

    def finish(self, table: Table, reason: EndReason, at: datetime) -> None:
        _finish(table, reason, at)

    def document(self, table: Table, seat: Seat | None) -> GameFields:
        """The seats show all that players may know of each other's games."""
        rules = _rules(table)
        return GameFields(ruleset=rules.name, rules_version=rules.version, decided_by=race_places.decider(table))

    def replay(self, table: Table) -> list[str]:
        """Its games are replayed like any others, so the table itself must hold none."""
        return [] if table.state is None and table.opening is None else ["it is a race, but has a state"]

    def may_idle(self, table: Table) -> bool:
        """A race with anything due is not idle: it has gone on, however long nobody has looked."""
        return not (table.deadline_at or table.computer_at)


@transaction.atomic
def submit(table_id: UUID, game_id: UUID, user_id: UUID, batch: moves.Batch) -> moves.BatchResult:
    """Lock the table, and apply a person's moves."""
    table = store.lock(table_id)
    now, shown = timezone.now(), _visible_state(table)
    was_due = table.status == "playing" and table.due_at is not None and table.due_at <= now
    if was_due:
        _catch_up(table, now)
    game = or_404(sql.locked(Game, "id = %s AND user_id = %s", [game_id.hex, user_id.hex]))  # A merge may be quicker.
    played = moves.submit(game, batch, now=now)
    seat = next(seat for seat in table.seats if seat.game_id == game.id)
    is_news = seat in presence.watched(table) and (presence.needs_renewal(table, seat) or not seat.saw_start)
    was_away = not seat.present
    if is_news:
        seat.saw_start = True
        presence.renew(table, seat, presence.LONG_MARGIN)
    if played.new or is_news:
        _copy_to_seat(seat, game, changed=is_news)
    if played.new:
        _after_move(table, seat, now)
    elif is_news and was_away and table.rated:
        _set_deadline(table, now)
    if played.new or is_news or was_due:
        store.save(table, visible=_visible_state(table) != shown)
    return played


def _catch_up(table: Table, now: datetime) -> bool:
    """Make the computers' moves that are due, then end the race if its time is up. True if that shows."""
    shown = _visible_state(table)
    deadline = table.deadline_at
    # A computer that completes the puzzle in time starts the grace, even if nobody has stored its moves yet.
    if (first := _first_completion(table, planned=True)) and first <= min(now, deadline or now):
        deadline = first + _grace(table)
    if deadline and deadline <= now:
        _finish(table, "finished", deadline)
    else:
        _move_computers(table, now)
        _advance(table, now)
    return _visible_state(table) != shown


def _make_plans(table: Table, order: Order) -> dict[int, list[race_computer.PlannedMove]]:
    """Moves for the computers that have not looked at the puzzle yet, by seat. This needs no lock."""
    seats = [seat for seat in _running(table) if seat.computer and seat.plan is None]
    if not seats:
        return {}
    (puzzle,) = Game.objects.get(id=cast(UUID, seats[0].game_id)).setup.puzzles
    finds, rules = list(order(puzzle)), _rules(table)
    return {
        seat.number: race_computer.plan(puzzle, finds, cast(Strength, seat.computer), table.computer_speed, rng, rules)
        for seat in seats
    }


def _adopt_plans(table: Table, plans: dict[int, list[race_computer.PlannedMove]]) -> None:
    for seat in _running(table):
        if seat.computer and seat.plan is None:
            seat.plan = plans[seat.number]
            seat.save()


def _finish(table: Table, reason: EndReason, at: datetime) -> None:
    """The people's time is up. Nobody has to wait for the computers: they play the rest of their games at once."""
    time_out = Move("time_out", _level(table))
    for seat in presence.watched(table):
        seat.present = not presence.has_gone(seat, at)
    _adopt_plans(table, _make_plans(table, race_computer.by_candidates))
    last = (_first_completion(table, planned=True) or at) + _grace(table)
    _move_computers(table, last)
    for seat in _running(table):
        _play(seat, [(last if seat.computer else at, time_out)])
    for seat in table.seats:
        # A game that ended under version 1 of the stored data has no count of its right digits.
        if seat.right_digits is None and (game := Game.objects.filter(id=cast(UUID, seat.game_id)).first()):
            _copy_to_seat(seat, game)
    table.end(reason, at)
    race_places.assign(table)


def _after_move(table: Table, seat: Seat, now: datetime) -> None:
    """Who drops out of a rated race may have been left alone in it. Its end waits until that is known."""
    _set_deadline(table, now)
    if table.rated and table.deadline_at and seat.end_reason not in (None, "completed"):
        for other in presence.watched(table):
            table.deadline_at = max(table.deadline_at, presence.drop_margin(table, other))
            other.save()


def _set_deadline(table: Table, now: datetime) -> None:
    """While someone waits for the result, the others must keep moving: each move gives them the grace again.

    Who has gone from a rated race has the grace to come back, counted from now, so that no outage decides a race.
    """
    someone_waits = any(seat.end_reason and not seat.computer for seat in table.seats)
    if not table.rated or all(seat.present for seat in _running(table)):
        table.deadline_at = now + _grace(table) if someone_waits else None
    elif someone_waits:
        _finish(table, "finished", now)
        return
    elif table.deadline_at is None:
        table.deadline_at = max(now, _moment(table, 0) + presence.IN_PLAY) + _grace(table)
    _advance(table, now)


def _advance(table: Table, now: datetime) -> None:
    """After any move: end the race, or note what is due next."""
    running = _running(table)
    if all(seat.computer for seat in running):
        _finish(table, "abandoned" if running and not table.people else "finished", now)
        return
    if first := _first_completion(table, planned=False):
        table.deadline_at = first + _grace(table)
    next_moves = (seat.plan[0][0] if seat.plan else 0 for seat in running if seat.computer)
    table.computer_at = min((_moment(table, at_ms) for at_ms in next_moves), default=None)


def _first_completion(table: Table, *, planned: bool) -> datetime | None:
    times = [seat.elapsed_ms or 0 for seat in table.seats if seat.end_reason == "completed"]
    if planned:
        times += [seat.plan[-1][0] for seat in table.seats if seat.plan]
    return _moment(table, min(times)) if times else None


def _move_computers(table: Table, until: datetime) -> None:
    for seat in _running(table):
        plan = seat.plan or []
        planned = (race_computer.PlannedMove(*stored) for stored in plan)
        timed = [(_moment(table, one.at_ms), Move("place", _level(table), one.cell, one.digit)) for one in planned]
        if due := [(at, move) for at, move in timed if at <= until]:
            seat.plan = plan[len(due) :]
            _play(seat, due)


def _play(seat: Seat, timed: Iterable[tuple[datetime, Move]]) -> None:
    game = Game.objects.select_for_update(no_key=True).get(id=cast(UUID, seat.game_id))
    for at, move in timed:
        moves.submit(game, moves.Batch([SubmittedMove(uuid4(), move)]), now=at)
    _copy_to_seat(seat, game)


def _copy_to_seat(seat: Seat, game: Game, *, changed: bool = False) -> None:
    """Copy to the seat what the table needs to know of its game, and save it if that is new or it has `changed`."""
    before = seat.filled, seat.points, seat.end_reason
    (puzzle,), digits = game.setup.puzzles, game.board["digits"]
    seat.filled = puzzle.givens.count(EMPTY) - digits.count(EMPTY)
    seat.points, seat.end_reason = game.points, game.end_reason
    if game.end_reason:
        cells = zip(puzzle.givens, digits, puzzle.solution, strict=True)
        seat.right_digits = sum(given == EMPTY and digit == right for given, digit, right in cells)
        seat.elapsed_ms, seat.plan = game.elapsed_ms, None
    if changed or seat.computer or before != (seat.filled, seat.points, seat.end_reason):
        sql.save(seat)


def _visible_state(table: Table) -> object:
    """All that a move can change in the table's answer."""
    seats = [(seat.filled, seat.points, seat.end_reason, seat.present) for seat in table.seats]
    return table.status, table.deadline_at, seats


def _running(table: Table) -> list[Seat]:
    """In the order in which their games are locked."""
    return sorted((seat for seat in table.seats if not seat.end_reason), key=lambda seat: str(seat.game_id))


def _moment(table: Table, at_ms: int) -> datetime:
    assert table.started_at is not None
    return table.started_at + at_ms * MILLISECOND


def _grace(table: Table) -> timedelta:
    return timedelta(seconds=table.grace_seconds)


def _rules(table: Table) -> RuleSet:
    return rulesets.version(table.rules_version or CLASSIC.version)


def _level(table: Table) -> int:
    assert table.level is not None
    return table.level
