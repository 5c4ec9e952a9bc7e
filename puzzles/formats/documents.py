"""The puzzles of a JSON, YAML or XML document, at any depth.

A format that holds a puzzle's rules has a function in `SETTERS`, and a program that writes grids its own way one in
`PROGRAMS`. Anywhere else a grid is a string, a list of cells or a list of rows.
"""

import pickle
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from tempfile import TemporaryFile

from more_itertools import chunked, flatten

from puzzles.formats import fields, filters, grids, layouts, tree, variants
from puzzles.formats.cells import Entry, from_field
from puzzles.formats.parsers import Parser
from puzzles.formats.programs import cell_objects, fpuzzles, ipuz, ksudoku, libresudoku, ninefold, opensudoku
from puzzles.formats.source import Lines
from puzzles.formats.text import blocks, inline, line_reader
from puzzles.formats.text.rows import Row
from puzzles.formats.tree import Node

# Each returns None for a node that is not its own.
SETTERS: tuple[Callable[[Node], Entry | None], ...] = (ipuz.puzzle, fpuzzles.puzzle, ninefold.puzzle)
PROGRAMS: tuple[Callable[[Node], list[Entry] | None], ...] = (
    opensudoku.game,
    ksudoku.puzzle,
    libresudoku.saved_game,
    cell_objects.grid,
)

_LINE_END_OR_BORDER = re.compile(r"\n|\\n|\+-[-+]*")
_ROW_SEPARATORS = str.maketrans("", "", " ,|\n\t")


def read(parser: Parser, lines: Lines) -> Iterator[Entry]:
    for document in tree.documents(parser, lines, _move_to_disk):
        yield from puzzles(document)


def puzzles(node: Node) -> Iterator[Entry]:
    """The puzzles in a node. A variant that it states, before or after them, holds for all."""
    found = _grids(node)
    return _within(node) if found is None else iter(found)


def _within(node: Node) -> Iterator[Entry]:
    """The puzzles of a list or record that is no grid itself."""
    if whole := _with_rules(node):
        yield whole
        return
    variant = fields.variant_of(node)
    if node.children and isinstance(node.children[0], _OnDisk):
        variant = node.children[0].variant or variant
    is_empty = True
    for entry in _of_children(node):
        is_empty = False
        yield layouts.as_stated(entry, variant)
    if is_empty and variant and fields.needs_no_grid(node):
        yield variants.refuse(node.line, variant)


def _with_rules(node: Node) -> Entry | None:
    if node.kind != "record" or not node.children or isinstance(node.children[0], _OnDisk):
        return None
    return next(filter(None, (setter(node) for setter in SETTERS)), None)


def _of_children(node: Node) -> Iterator[Entry]:
    """Of the grids side by side in a record, the names choose. Lists and records within it are read each by itself."""
    children = list(_with_lists(node.children)) if node.kind == "record" else node.children
    parts = [(child, None if isinstance(child, _Repeated) else _grids(child)) for child in children]
    chosen = _choose([(child.name, entry) for child, found in parts for entry in found or ()])
    for child, found in parts:
        if isinstance(child, _OnDisk):
            yield from child.entries()
        elif found is None:
            yield from puzzles(child) if isinstance(child, _Repeated) else _within(child)
        else:
            yield from (entry for entry in found if id(entry) in chosen)
    if not chosen and fields.has_only_solution(node):
        yield Entry(node.line, "", "The record has a solution and no puzzle. Add the puzzle's 81 cells.")


class _Repeated(Node):
    """Elements or keys that repeat, such as <row>, as a list. It does not compete with the grids beside it."""


def _with_lists(children: list[Node]) -> Iterator[Node]:
    for name, same_name in groupby(children, key=lambda child: child.name):
        run = list(same_name)
        yield _Repeated(name, run[0].line, "list", children=run) if len(run) > 1 else run[0]


def _choose(candidates: list[tuple[str, Entry]]) -> set[int]:
    """The identities of those that are puzzles: by name where the names tell, else by content."""
    best = max((fields.puzzle_rank(name) for name, _ in candidates), default=0)
    named = [pair for pair in candidates if fields.puzzle_rank(pair[0]) == best and not fields.names_solution(pair[0])]
    found = [entry for name, entry in named if not fields.holds_rules(name)] or [entry for _, entry in named[:1]]
    is_one_record = (len(found) == 2 and found[0].cells != found[1].cells) or len({name for name, _ in named}) > 1
    return set(map(id, filters.select_puzzles(found) if is_one_record and not any(e.variant for e in found) else found))


def _grids(node: Node) -> list[Entry] | None:
    """The grids that a node is itself. None if it only holds other nodes."""
    if node.kind in ("value", "block"):
        return _as_key(node) or _in_text(node)
    for program in (*PROGRAMS, _as_key):
        if (found := program(node)) is not None:
            variant = fields.variant_of(node)
            return [layouts.as_stated(entry, variant) for entry in found]
    return _spelled(node.children, node.line) if node.kind == "list" else None


def _as_key(node: Node) -> list[Entry] | None:
    """A puzzle may be the key to its solution or its details."""
    return inline.find(node.line, node.name) or None if len(node.name) > 80 else None


def _in_text(node: Node) -> list[Entry]:
    is_short = len(node.text) < inline.SHORTEST and "+" not in node.text
    if is_short and (len(node.text) < grids.SHORTEST or not _is_meant(node.name, node.text)):
        return []
    if node.kind == "block":
        return list(line_reader.read(enumerate(node.text.split("\n"), node.line)))
    found = inline.find(node.line, _LINE_END_OR_BORDER.sub(" ", line_reader.plain(node.text)))
    if "\n" in node.text and all(entry.problem for entry in found):
        return list(line_reader.read((node.line, text) for text in node.text.split("\n"))) or found
    return found


def _is_meant(name: str, cells: Sequence[str]) -> bool:
    """Whether cells that might as well be an id or a table of numbers are meant as a grid."""
    return name in ("", "row", "rows") or bool(fields.puzzle_rank(name)) or cells.count(".") > 2


def _spelled(items: list[Node], line: int) -> list[Entry] | None:
    """The grid that these items spell, cell by cell or row by row."""
    items = [item[item.name] if item.kind == "record" and item[item.name].kind == "block" else item for item in items]
    if len(items) < 2 or any(item.kind == "record" or item.weight > 40 for item in items):
        return None
    is_named = bool(fields.puzzle_rank(items[0].name))
    cells = [from_field(item.text) for item in items if not item.children]
    table = [] if sum(len(cell) <= 2 for cell in cells) >= min(61, len(items)) else list(map(_cells_of_row, items))
    found = grids.other_size_in_rows(line, table) if table else grids.other_size(line, cells)
    spelled = list(flatten(table)) or cells
    if is_named and items[0].children and len(table) != 9 and all(len(row) == len(table) > 3 for row in table or [[]]):
        return [layouts.sized(line, spelled, variants.size_name(len(table)))]  # whether it is sound or not
    if found and (found[0].variant != layouts.DAMAGED or _is_meant(items[0].name, spelled)):
        return found
    if not table:
        return (len(cells) > 60 and grids.classic(line, cells)) or None
    rows = [Row.of(item.line, row) for item, row in zip(items, table, strict=True) if 4 < len(row) < inline.SHORTEST]
    return blocks.read(rows) if sum(row.is_whole for row in rows) >= (2 if is_named else 5) else None


def _cells_of_row(item: Node) -> list[str]:
    if item.children:
        return [from_field(text) for text in item.texts()]
    words = item.text.split()
    return (
        words
        if len(words) > 9 and "|" not in words
        else list(_LINE_END_OR_BORDER.sub("", item.text).translate(_ROW_SEPARATORS))
    )


class _OnDisk(Node):
    """Stands for the first children of a large node. Their puzzles wait in a file, as a variant may yet be stated."""

    def __init__(self) -> None:
        super().__init__(kind="record", weight=tree.HEAVIEST // 10)
        self.file = TemporaryFile()  # noqa: SIM115
        self.batches = 0
        self.variant = ""

    def add(self, entries: Iterable[Entry]) -> None:
        for batch in chunked(entries, 1000):
            pickle.dump(batch, self.file)
            self.batches += 1

    def entries(self) -> Iterator[Entry]:
        with self.file:
            self.file.seek(0)
            for _ in range(self.batches):
                yield from pickle.load(self.file)


def _move_to_disk(node: Node) -> None:
    """Keep of a large node only what states a variant, and rows that may be the start of a grid."""
    first, last = node.children[0], node.children[-1]
    on_disk = first if isinstance(first, _OnDisk) else _OnDisk()
    rest = [child for child in node.children if child is not on_disk]
    cut = len(rest) - (sum(child.name == last.name for child in rest) % 9 if last.weight < 40 else 0)
    done = Node(node.name, node.line, node.kind, children=rest[:cut])
    too_large = Entry(
        node.line, "", "The puzzle's record is too large. Remove all but its rules.", variant=layouts.DAMAGED
    )
    on_disk.add([too_large] if _with_rules(done) else puzzles(done))  # More of its rules may be yet to come.
    on_disk.variant = on_disk.variant or fields.variant_of(done)
    node.children = [on_disk, *rest[cut:]]
    node.weight = sum(child.weight for child in node.children)
