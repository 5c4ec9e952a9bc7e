import sys
from io import BytesIO
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from ops.management import puzzle_file
from ops.management.base import whole_number
from puzzles import pdf
from puzzles.engine.levels import SCALE, Puzzle
from puzzles.errors import DETAILS
from puzzles.formats.reader import Unreadable
from puzzles.layouts import variants

MOST_PUZZLES = 10_000


class Command(BaseCommand):
    help = "Make a PDF of a file's puzzles, each with its level. It needs no database."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        puzzle_file.add_argument(parser)
        parser.add_argument("--output", required=True, metavar="X.pdf", help="- for standard output")
        parser.add_argument("--per-page", type=whole_number(1, pdf.MOST_PER_PAGE), default=4, help="(default: 4)")
        parser.add_argument("--paper", choices=list(pdf.PAPERS), default="a4", help="(default: a4)")
        parser.add_argument("--solutions", action="store_true", help="add them, on pages of their own")

    def handle(self, *args: Any, file: str, output: str, per_page: int, paper: str, **options: Any) -> None:
        source = puzzle_file.PuzzleFile(file)
        entries = []
        for batch in source.batches("Reading"):
            entries += batch
            if len(entries) > MOST_PUZZLES:
                raise CommandError(f"{source.name} has more than {MOST_PUZZLES:,} puzzles. Print it in parts.")
        from puzzles import grading  # Late, so that a mistyped command does not wait for Numba.

        puzzles: list[pdf.Printed] = []
        solutions = []
        for entry in entries:
            if isinstance(entry, Unreadable):
                source.complain(entry.line, entry.reason)
            elif isinstance(puzzle := grading.judge([entry.draft])[0], str):
                source.complain(entry.line, DETAILS[puzzle])
            else:
                number, shown = len(puzzles) + 1, (_level(puzzle), puzzle.layout, puzzle.givens)
                puzzles.append(pdf.Printed(f"Puzzle {number}", *shown, puzzle.givens))
                solutions.append(pdf.Printed(f"Solution {number}", *shown, puzzle.solution))
        if puzzles:
            document = BytesIO()
            pdf.write(document, puzzles, solutions if options["solutions"] else [], paper=paper, per_page=per_page)
            _save(output, document.getvalue())
        if len(puzzles) < len(entries):
            raise CommandError(f"{len(entries) - len(puzzles):,} of {len(entries):,} puzzles were left out.")


def _level(puzzle: Puzzle) -> str:
    top = variants.of(puzzle.layout).levels[-1]
    return f"Level {puzzle.level}, {SCALE[puzzle.level].name}" if puzzle.rating else f"Beyond level {top}"


def _save(output: str, content: bytes) -> None:
    if output == "-":
        sys.stdout.buffer.write(content)
        return
    try:
        Path(output).write_bytes(content)
    except OSError as error:
        raise CommandError(f"Cannot write {output}: {error.strerror}.") from None
