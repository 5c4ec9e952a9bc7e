"""Games and their logs, as the player sees them. Only `level_review` shows a solution."""

from typing import cast

from django.utils import timezone

from core.streams.links import events_url
from games.api import answers, steps
from games.sudoku import coach
from games.sudoku.log import Entry
from games.sudoku.models import Game, GameMode
from games.sudoku.moves import BatchResult
from games.sudoku.review import ReviewedLevel
from games.sudoku.rules import cells, jokers, play
from games.sudoku.rules.state import Advice, EndReason, Marks, Reveal, Revival, Status, Tip, puzzle_at
from games.viewer import Viewer
from puzzles.fields import Layout
from puzzles.pool import paths


def game(game: Game, viewer: Viewer) -> answers.Game:
    elapsed_ms, as_of = game.clock(timezone.now())
    state, rules = game.state, game.setup.rules
    board, puzzle, reason = state.board, puzzle_at(game.setup, game.level), game.why_unranked
    return {
        "id": game.id,
        "mode": cast(GameMode, game.mode),
        "variant": game.variant,
        "offline": game.offline,
        "stocked_by": game.request.get("stocked_by"),
        "date": game.date,
        "pack_id": game.pack_id,
        "pack_index": game.pack_index,
        "technique": game.request.get("technique"),
        "table_id": game.table_id,
        "ruleset": rules.name,
        "rules_version": game.rules_version,
        "status": cast(Status, game.status),
        "end_reason": cast("EndReason | None", game.end_reason),
        "ranked": reason is None,
        "unranked_reason": reason,
        "version": game.version,
        "score": game.score,
        "speed_bonus": game.speed_bonus,
        "flawless": play.is_flawless(game.setup, state),
        "free": {
            use: free["count"] - board.free_used.get(use, 0)
            for use, free in rules.free.items()
            if free["per"] == "game"
        },
        "faster_than": game.faster_than,
        "elapsed_ms": elapsed_ms,
        "as_of": as_of,
        "clock_runs": game.clock_runs,
        "created_at": game.created_at,
        "started_at": game.began_at,
        "ended_at": game.ended_at,
        "level": game.level,
        "board": {
            "layout": cast(Layout, puzzle.layout.shown),
            "puzzle_id": puzzle.id,
            "givens": puzzle.givens,
            "digits": board.digits,
            "notes": board.notes,
            "collisions": list(board.collisions),
            "points": game.points,
            "tip": board.tip,
            "candidates": board.candidates,
            "coach": _coach(board.coach, viewer) if board.coach else None,
            "mistakes": cells.mistakes(board.digits, puzzle.solution) if rules.show_mistakes else None,
            "lives": board.lives,
            "history": board.history,
            "history_ids": [] if game.ended_at else board.history_ids,
            "future": "" if game.ended_at else board.future,
            "revealed": [] if game.ended_at else board.revealed,
            "revives": jokers.revives_left(game.setup, board),
        },
        "levels": _levels(game),
        "events_url": events_url(viewer.origin, "games", game.id, viewer.token_id),
    }


def move_results(played: BatchResult, viewer: Viewer) -> answers.MoveResults:
    return {"results": [_result(entry) for entry in played.entries], "game": game(played.game, viewer)}


def log_entry(entry: Entry) -> answers.LogEntry:
    assert entry.seq is not None
    move = entry.sent.move
    return {
        **_result(entry),
        "seq": entry.seq,
        "type": move.type,
        "level": move.level,
        "cell": move.cell,
        "digit": move.digit,
        "on": move.on if move.type == "note" else None,
        "clear_notes": move.type == "place" and bool(move.on),
        "joker": move.joker,
        "elapsed_ms": entry.elapsed_ms,
    }


def purchase(entry: Entry, viewer: Viewer) -> answers.Purchase:
    move, display = entry.sent.move, entry.display
    assert entry.seq is not None
    assert move.joker is not None
    return {
        "id": entry.sent.id,
        "seq": entry.seq,
        "level": move.level,
        "joker": move.joker,
        "cost": entry.cost,
        "result": _coach(cast(Advice, display), viewer)
        if move.joker == "coach"
        else cast("Tip | Marks | Reveal | Revival", display),
    }


def level_review(level: ReviewedLevel, viewer: Viewer) -> answers.LevelReview:
    return {
        "level": level.puzzle.level,
        "layout": cast(Layout, level.puzzle.layout.shown),
        "givens": level.puzzle.givens,
        "solution": level.puzzle.solution,
        "first_wrong_move": log_entry(level.first_wrong_move) if level.first_wrong_move else None,
        "costs": [{**log_entry(step.entry), "charges": list(step.outcome.charges)} for step in level.costs],
        "path": [
            {**steps.step(step, viewer.language), "cell": step.cell, "digit": step.digit}
            for step in coach.path(level.puzzle, paths.of(level.puzzle))
        ],
    }


def _levels(game: Game) -> list[answers.GameLevel]:
    shown = len(game.shown)
    return [
        {
            "level": puzzle.level,
            "puzzle_id": puzzle.id if index < shown else None,
            "givens": puzzle.givens if index < shown else None,
            "layout": cast(Layout, puzzle.layout.shown) if game.offline else None,
            "expected_seconds": puzzle.expected_seconds if index < shown else None,
            "points": game.done[index][0] if index < len(game.done) else None,
        }
        for index, puzzle in enumerate(game.setup.puzzles)
    ]


def _result(entry: Entry) -> answers.MoveResult:
    return {
        "id": entry.sent.id,
        "seq": entry.seq,
        "status": "refused" if entry.code else "applied",
        "code": entry.code,
        "cost": entry.cost,
    }


def _coach(advice: Advice, viewer: Viewer) -> answers.Coach:
    return {
        "wrong_cell": advice["wrong_cell"],
        "cell": advice["cell"],
        "digit": advice["digit"],
        "steps": None
        if advice["steps"] is None
        else [steps.logged_step(step, viewer.language) for step in advice["steps"]],
    }
