"""Reading one's wallet."""

import datetime as dt
from uuid import UUID

from django.utils import timezone
from typing_extensions import TypedDict

from accounts import wallet
from accounts.models import LedgerEntry
from accounts.tokens import Caller
from core.http.cursors import Page, PageQuery, paginate
from core.http.endpoints import operation
from core.http.rows import show
from games.sudoku import uses


class Wallet(TypedDict):
    """How many of each item the player has. An item that has run out stays listed, with 0.

    `unlimited` says until when an item has no limit, and `free` how many free uses are left today, by rule set and use.
    """

    items: dict[str, int]
    unlimited: dict[str, dt.datetime]
    free: dict[str, dict[str, int]]


class WalletEntry(TypedDict):
    """A grant, whose `id` is the one that the studio gave it; or a `use`, with its `game_id` and `move_id`.

    `amount` is what the balance changed by: 0 for a grant with an `until`, and for a use that was `paid_by` a free use
    or an unlimited item. A free use of the day returns at its `until`.
    """

    id: UUID
    item: str
    amount: int
    reason: str | None
    game_id: UUID | None
    move_id: UUID | None
    use: str | None
    paid_by: str | None
    until: dt.datetime | None
    source: str | None
    issued_at: dt.datetime | None
    created_at: dt.datetime


@operation("GET /me/wallet", "Read your wallet")
def get_wallet(caller: Caller) -> Wallet:
    return wallet_of(caller.id)


@operation("GET /me/wallet/entries", "List your wallet's entries")
def list_wallet_entries(caller: Caller, query: PageQuery) -> Page[WalletEntry]:
    """Every grant and every spend, newest first."""
    return paginate(query, LedgerEntry.objects.filter(user_id=caller.id), ["-id"], wallet_entry)


def wallet_of(user_id: UUID) -> Wallet:
    free = uses.free_today(user_id, timezone.now())
    return {"items": wallet.balances(user_id), "unlimited": wallet.unlimited(user_id), "free": free}


def wallet_entry(row: LedgerEntry) -> WalletEntry:
    move_id = None if row.use in ("game", "archive", "repair") else row.move_id
    return show(WalletEntry, row, id=row.public_id, reason=row.reason or None, move_id=move_id)
