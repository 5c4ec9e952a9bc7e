"""Whether a game counts for the leaderboards, and handing its result to `scoring`."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction

from games.sudoku import events, evidence, log, pace
from games.sudoku.log import Entry
from games.sudoku.models import Game, UnrankedReason
from puzzles.grid import EMPTY
from puzzles.identity import DealtPuzzle
from puzzles.pool import dailies, packs, seen
from scoring import results
from scoring.models import Result

DAILY_GRACE = timedelta(hours=48)
ASSISTS = ("reveal", "coach", "revive")


def reason_from_start(game: Game) -> UnrankedReason | None:
    """Why a daily or pack game is unranked, whatever its play and its end."""
    if game.date and (game.is_repair or game.created_at >= dailies.over_everywhere(game.date)):
        return "late"
    if game.date and game.date > dailies.open_dates(game.created_at)[1]:
        return "early"
    if game.pack_id and game.offline and game.setup.rules.offline_apart:
        return "offline"
    return None


def on_moves(game: Game, entries: Sequence[Entry]) -> None:
    """Help that took no points unranks a game. The caller stores it."""
    if any(entry.sent.move.joker in ASSISTS and not entry.code and not entry.cost for entry in entries):
        game.unranked_reason = game.unranked_reason or "assisted"


def on_levels_reached(game: Game, *, after: int) -> None:
    """The caller stores the game."""
    if game.user_id is None or game.offline:  # An offline game showed all its puzzles at the start.
        return
    all_new = seen.show(game.user_id, [puzzle for puzzle in game.reached if puzzle.level > after])
    if not all_new and game.unranked_reason in (None, "assisted"):
        game.unranked_reason = "seen_before"


def on_turning_offline(game: Game, user_id: UUID) -> None:
    """Make it an offline game, which shows all its puzzles. The caller stores it."""
    hidden = list(game.setup.puzzles[len(game.shown) :])
    game.offline = True
    if not seen.show(user_id, hidden) and game.unranked_reason in (None, "assisted"):
        game.unranked_reason = "seen_before"
    game.unranked_reason = game.unranked_reason or reason_from_start(game)


def on_end(game: Game, now: datetime, last: Sequence[Entry]) -> None:
    """The caller stores the game, and logs its `last` moves."""
    game.ended_at = now
    game.unranked_reason = game.unranked_reason or _reason_at_end(game, now, last)
    if game.user_id is None:
        return
    events.ended(game, last)
    if unseen := game.setup.puzzles[len(game.shown) :]:
        seen.release(game.user_id, unseen)
    if game.score > 0 and game.unranked_reason in (None, "implausible"):  # Staff may lift that.
        result = Result(
            game_id=game.id,
            user_id=game.user_id,
            mode=game.mode,
            level=None if game.mode == "campaign" else game.level,
            date=game.date,
            pack_id=game.pack_id,
            offline=game.offline and game.setup.rules.offline_apart,
            ruleset=game.setup.rules.name,
            variant=game.variant,
            score=game.score,
            elapsed_ms=game.elapsed_ms,
            achieved_at=now,
            counted=game.why_unranked is None,
        )
        results.record(result)
    pace.compare(game)


@transaction.atomic
def on_joker_in_copy(copy: Game, user_id: UUID) -> None:
    """A joker bought in an unranked game would be a free one for the player's other games on its puzzle."""
    others = Game.objects.filter(id__in=running_on(user_id, copy.reached), ended_at=None, unranked_reason=None)
    locked = list(others.select_for_update(no_key=True).order_by("id").values_list("id", flat=True))
    Game.objects.filter(id__in=locked).update(unranked_reason="seen_before", change_stamp=None)


def running_on(user_id: UUID, puzzles: Sequence[DealtPuzzle]) -> list[UUID]:
    """The player's running games that have a copy of one of these."""
    running = Game.objects.filter(user_id=user_id, ended_at=None).values_list("id", "puzzles")
    return [
        id for id, held in running if any(DealtPuzzle.load(one).is_copy_of(other) for one in held for other in puzzles)
    ]


def least_ms(givens: str) -> int:
    """The shortest time in which a person can solve this puzzle."""
    return settings.MIN_MS_PER_CELL * givens.count(EMPTY)


def _reason_at_end(game: Game, now: datetime, last: Sequence[Entry]) -> UnrankedReason | None:
    if game.elapsed_ms < sum(least_ms(puzzle.givens) for puzzle in game.setup.puzzles[: len(game.done)]):
        return "too_fast"
    if game.date and now > dailies.over_everywhere(game.date) + DAILY_GRACE:
        return "late"
    if game.pack_id and packs.has_closed(game.pack_id, now):
        return "late"
    if settings.MIN_MS_PER_CELL and game.done:
        return "implausible" if evidence.is_implausible(game, log.ending_with(game, last)) else None
    return None
