"""Which player has seen which puzzle. Puzzles are told apart by their `key`, whatever id they were played under."""

from collections.abc import Iterable
from uuid import UUID

from more_itertools import chunked

from core import sql
from puzzles.identity import DealtPuzzle
from puzzles.layouts import variants
from puzzles.models import Seen

SHOW = """INSERT INTO puzzles_seen (user_id, puzzle_id, variant, level, shown) VALUES (%s, %s, %s, %s, TRUE)
ON CONFLICT (user_id, puzzle_id) DO UPDATE SET shown = TRUE WHERE NOT puzzles_seen.shown"""


def reserve(user_id: UUID, puzzles: Iterable[DealtPuzzle]) -> None:
    """Keep these out of the player's other games."""
    rows = [
        Seen(user_id=user_id, puzzle_id=one.key, variant=variants.of(one.layout).name, level=one.level, shown=False)
        for one in puzzles
    ]
    Seen.objects.bulk_create(rows, ignore_conflicts=True)


def show(user_id: UUID, puzzles: list[DealtPuzzle]) -> bool:
    """Record that the player sees these now. True if they see all of them for the first time."""
    rows = ([user_id.hex, one.key.hex, variants.of(one.layout).name, one.level] for one in puzzles)
    return sum(sql.execute(SHOW, row).rowcount for row in rows) == len(puzzles)


def release(user_id: UUID, puzzles: Iterable[DealtPuzzle]) -> None:
    """Let puzzles that a game never reached be dealt again."""
    Seen.objects.filter(user_id=user_id, shown=False, puzzle_id__in=[one.key for one in puzzles]).delete()


def among(user_id: UUID, keys: Iterable[UUID]) -> list[UUID]:
    """Those of these puzzles that the player has been shown."""
    shown = Seen.objects.filter(user_id=user_id, shown=True).values_list("puzzle_id", flat=True)
    return [key for batch in chunked(keys, 1000) for key in shown.filter(puzzle_id__in=batch)]


def merge(*, guest_id: UUID, account_id: UUID) -> None:
    """Mark the guest's seen and reserved puzzles as the account's too."""
    guests = Seen.objects.filter(user_id=guest_id)
    copies = [
        Seen(user_id=account_id, puzzle_id=row.puzzle_id, variant=row.variant, level=row.level, shown=row.shown)
        for row in guests
    ]
    Seen.objects.bulk_create(copies, ignore_conflicts=True, batch_size=1000)
    shown = guests.filter(shown=True).values("puzzle_id")
    Seen.objects.filter(user_id=account_id, shown=False, puzzle_id__in=shown).update(shown=True)
