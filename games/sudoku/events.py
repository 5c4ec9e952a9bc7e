"""What webhooks are told about a person's game."""

from collections.abc import Sequence

from core import outbox
from core.http.rows import show
from games.sudoku import log
from games.sudoku.log import Entry
from games.sudoku.models import Game


def started(game: Game) -> None:
    if game.user_id:
        outbox.emit("game.started", _identity(game))


def ended(game: Game, last: Sequence[Entry]) -> None:
    """The `last` moves are not logged yet."""
    outbox.emit("game.ended", lambda: _outcome(game, last))


def _identity(game: Game) -> outbox.GameStarted:
    return show(outbox.GameStarted, game, game_id=game.id, ruleset=game.setup.rules.name)


def _outcome(game: Game, last: Sequence[Entry]) -> outbox.GameEnded:
    applied = [entry.sent.move for entry in log.ending_with(game, last) if not entry.code]
    solutions = {puzzle.level: puzzle.solution for puzzle in game.reached}
    return {
        **_identity(game),
        "score": game.score,
        "end_reason": str(game.end_reason),
        "ranked": game.why_unranked is None,
        "unranked_reason": game.why_unranked,
        "elapsed_ms": game.elapsed_ms,
        "expected_seconds": None if game.untimed else sum(puzzle.expected_seconds or 0 for puzzle in game.reached),
        "mistakes": sum(
            move.digit != int(solutions[move.level][move.cell], 17)  # The signs run from 1 to G.
            for move in applied
            if move.type == "place" and move.cell is not None
        ),
        "jokers": sum(move.type == "joker" for move in applied),
    }
