"""Checking stored games against their logs, and wallets against their ledgers. It only reads."""

from collections.abc import Callable, Iterator
from typing import TypeVar, cast
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from accounts import wallet
from accounts.models import Balance, LedgerEntry, User
from core.http.cursors import walk
from games.sudoku import creation, log, replay, uses
from games.sudoku.models import Game
from games.sudoku.rules.ruleset import Use
from games.tables import replay as table_replay
from games.tables.models import Table
from scoring.models import Result

PAGE = 500
WRONG_ITEMS = "the items that it took are not those of its jokers and its start"
Row = TypeVar("Row", Game, Table, User)


def everything() -> Iterator[tuple[str, UUID, list[str]]]:
    """Each game, table and wallet, with what is wrong with it."""
    yield from _each(Game.objects.all(), _of_game)
    yield from _each(Table.objects.all(), table_replay.faults)
    balance, entry = (Exists(model.objects.filter(user=OuterRef("id"))) for model in (Balance, LedgerEntry))
    yield from _each(User.objects.filter(balance | entry), wallet.faults)


def _each(rows: QuerySet[Row], check: Callable[[Row], list[str]]) -> Iterator[tuple[str, UUID, list[str]]]:
    for row in walk(rows, "id", size=PAGE):
        faults = check(row)
        if faults:  # Unless it has only changed, or been deleted, since the scan read it.
            fresh = rows.filter(id=row.id).first()
            faults = check(fresh) if fresh else []
        yield type(row).__name__.lower(), row.id, faults


def _of_game(game: Game) -> list[str]:
    return replay.faults(game) + _of_spends(game) + (_of_result(game) if game.status == "ended" else [])


def _of_spends(game: Game) -> list[str]:
    """Each use that takes something has its entry, and there is no other."""
    items = game.setup.rules.items
    if not items or game.user_id is None:
        return []
    steps = [step for step in replay.replay(game, log.read(game)) if step.outcome.display is not None]
    bought = {step.entry.sent.id: step.entry.sent.move.joker for step in steps}
    due: dict[UUID | None, Use | None] = {
        step.entry.sent.id: step.entry.sent.move.joker for step in steps if step.outcome.item or step.outcome.free
    }
    starts = {uses.id_of(game.id, use): use for use in creation.uses_of(game) if use in items}
    may_be_unpaid = game.request.get("offline") and "puzzle_id" in game.request
    for entry in LedgerEntry.objects.filter(game_id=game.id):
        use = due.pop(entry.move_id, None) or starts.pop(cast(UUID, entry.move_id), None)
        if entry.use is None:  # The first releases also took an item for an answer that was on the board.
            use = bought.get(cast(UUID, entry.move_id))
        is_paid = entry.amount == (-1 if entry.paid_by in (None, LedgerEntry.PaidBy.ITEM) else 0)
        if use is None or not is_paid or (entry.item, entry.user_id) != (items.get(use), game.user_id):
            return [WRONG_ITEMS]
    return [WRONG_ITEMS] if due or (starts and not may_be_unpaid) else []


def _of_result(game: Game) -> list[str]:
    fields = ("user_id", "score", "elapsed_ms", "pack_id")
    counted = list(Result.objects.filter(game_id=game.id, counted=True).values_list(*fields))
    if game.pack_id and counted and not game.is_attempt:
        return ["it is not the first attempt, but its result counts"]
    if game.score > 0 and game.why_unranked is None:
        return (
            [] if counted == [tuple(getattr(game, field) for field in fields)] else ["its result is missing or differs"]
        )
    return ["it is not ranked, but its result counts"] if counted else []
