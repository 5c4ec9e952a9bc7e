"""Making tables, and filling their seats."""

from collections.abc import Collection
from typing import cast
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts import friends
from accounts.locks import lock_caller
from core import codes
from core.http.problems import IdReused, NotFound, or_404
from games.dominoes.computer import Strength
from games.sudoku import rulesets, uses
from games.tables import deadlines, lifecycle, opening, presence, store
from games.tables.errors import RemovedFromTable, TableFull, TableNotEnded
from games.tables.models import Seat, Table
from games.tables.registry import game_of
from puzzles.errors import VariantNotAccepted
from puzzles.layouts.variants import CLASSIC

NO_TABLE = "No table has this code."
"""Also the answer to someone who is kept from the table by a block."""
SETUP = (
    *("game", "variant", "level", "rules_version"),
    *("public", "grace_seconds", "turn_seconds", "enclosure", "computer_speed"),
)
"""What is fixed when a table is made, and passes on to its rematch."""


@transaction.atomic
def create(user_id: UUID, table: Table, *, seats: int) -> tuple[Table, bool]:
    """Store a table that has its `SETUP` and `request`. Returns it or the one that it repeats, and if it is new."""
    user = table.creator = lock_caller(user_id)
    if known := store.read_many([table.id]).get(table.id):
        if (known.creator_id, known.request) != (user.id, table.request):
            raise IdReused
        return known, False
    opening.check_room(user.id)
    _check_offer(user.id, table.rules_version)
    opening.open_table(table, [Seat(user=user), *(Seat() for _ in range(seats - 1))])
    return table, True


def join(user_id: UUID, code: str, accepted: Collection[str] = (CLASSIC,)) -> Table:
    """`accepted` are the variants that the player's app can draw."""
    table = or_404(Table.objects.filter(code=codes.clean(code), matched=False).first(), NO_TABLE)
    if table.sudoku_variant not in (None, *accepted):
        if _is_barred(user_id, table.people):
            raise NotFound(NO_TABLE)
        raise VariantNotAccepted(f"This table's variant is {table.variant}.")
    return _sit_down(table.id, user_id)


@transaction.atomic
def add_computer(table_id: UUID, user_id: UUID, strength: Strength) -> Table:
    table = store.lock(table_id)
    store.check_may_arrange(table, user_id)
    seat = _free_seat(table)
    seat.computer, seat.present = strength, True
    seat.save()
    store.save(table)
    return table


@transaction.atomic
def clear_seat(table_id: UUID, user_id: UUID, number: int) -> Table:
    table = store.lock(table_id)
    store.check_may_arrange(table, user_id)
    if number >= len(table.seats):
        raise NotFound("The table has no such seat.")
    seat = table.seats[number]
    if seat.user_id not in (None, user_id):
        table.removals.get_or_create(user_id=seat.user_id)
    if not seat.free:
        lifecycle.vacate(table, seat)
        store.save(table)
    return table


def rematch(table_id: UUID, user_id: UUID) -> tuple[Table, bool]:
    """The table that follows an ended one, and whether it is new. Whoever has left gets a seat only by asking."""
    with store.locked_with_people(table_id) as old:
        asking = store.own_seat(old, user_id)
        if old.status != "ended":
            raise TableNotEnded
        if old.rematch_id is None:
            opening.check_room(user_id)
            return _open_rematch(old, asking), True
    return _sit_down(old.rematch_id, user_id), False


def _open_rematch(old: Table, asking: Seat) -> Table:
    coming = [asking]
    for seat in old.people:
        if seat.user_id and opening.has_room(seat.user_id) and not _is_barred(seat.user_id, coming):
            coming.append(seat)
    table = Table(**{name: getattr(old, name) for name in SETUP})
    game = game_of(old)
    if not old.matched:
        table.rules_version = game.rules_version(game.document(old, None).ruleset)  # The same set, as it is now.
        _check_offer(cast(UUID, asking.user_id), table.rules_version)
    table.host_seat = old.host_seat if old.seats[old.host_seat] in coming else asking.number
    seats = [
        Seat(user=seat.user, present=seat == asking) if seat in coming else Seat(computer=seat.computer)
        for seat in old.seats
    ]
    opening.open_table(table, seats)
    old.rematch_id = table.id
    store.save(old)
    return table


def _sit_down(table_id: UUID, user_id: UUID) -> Table:
    deadlines.settle_if_due(table_id)
    with transaction.atomic():
        user, table = lock_caller(user_id), store.lock(table_id)
        if table.seat_of(user_id):
            lifecycle.mark_present(table, user_id)
            return table
        if _is_barred(user_id, table.people):
            raise NotFound(NO_TABLE)
        store.check_waiting(table)
        if table.removals.filter(user=user).exists():
            raise RemovedFromTable
        seat = _free_seat(table)
        opening.check_room(user_id)
        _check_means(user_id, table.rules_version)
        seat.user = user
        presence.renew(table, seat)
        seat.save()
        table.invitations.filter(recipient=user).delete()
        store.save(table)
    return table


def _check_offer(user_id: UUID, rules_version: int | None) -> None:
    """For whoever makes a table."""
    if rules_version:
        rulesets.offered(rulesets.version(rules_version).name)
    _check_means(user_id, rules_version)


def _check_means(user_id: UUID, rules_version: int | None) -> None:
    """A race's `game` item is taken at its start. This tells a player early that they lack it."""
    if rules_version:
        uses.Till(user_id, rulesets.version(rules_version), ["game"], timezone.now()).require("game")


def _is_barred(user_id: UUID, seats: list[Seat]) -> bool:
    return bool(friends.kept_apart(user_id) & {seat.user_id for seat in seats})


def _free_seat(table: Table) -> Seat:
    seat = table.free_seat
    if seat is None:
        raise TableFull
    return seat
