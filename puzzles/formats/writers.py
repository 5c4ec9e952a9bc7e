"""The formats that puzzles are exported in. The reader reads all of them back."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import orjson
from more_itertools import chunked

from puzzles.layouts import variants
from puzzles.layouts.layout import CLASSIC, Draft, Layout

RECORDS_PER_CHUNK = 1000


class Record(NamedTuple):
    id: str
    givens: str
    solution: str
    level: int
    rating: float
    technique: str
    expected_seconds: int | None = None
    layout: Layout = CLASSIC


COLUMNS = Record._fields[:-1]


class _Format(NamedTuple):
    body: Callable[[list[Record]], str]
    head: str = ""
    tail: str = ""
    holds_rules: bool = False


def as_line(givens: str, layout: Layout) -> str:
    """A classic puzzle's cells, or any other's puzzle object."""
    return (givens if layout.is_classic else orjson.dumps(Draft(givens, layout).as_json()).decode()) + "\n"


def _lines(records: list[Record]) -> str:
    return "".join(as_line(record.givens, record.layout) for record in records)


def _csv(records: list[Record]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        (_no_formula(id_), _no_number(givens), _no_number(solution), level, rating, _no_formula(technique), seconds)
        for id_, givens, solution, level, rating, technique, seconds, _ in records
    )
    return out.getvalue()


def _no_number(grid: str) -> str:
    """Spell a grid so that no spreadsheet rounds it. No locale has a number with two dots in a row, or with slashes."""
    dotted = grid.replace("0", ".")
    return dotted if ".." in dotted else "/".join(dotted[start : start + 9] for start in range(0, 81, 9))


def _no_formula(text: str) -> str:
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text


def _jsonl(records: list[Record]) -> str:
    return "".join(f"{orjson.dumps(_object(record)).decode()}\n" for record in records)


def _object(record: Record) -> dict[str, object]:
    layout = record.layout
    rules = {} if layout.is_classic else {"variant": variants.of(layout).name, **layout.as_json()}
    return dict(zip(COLUMNS, record, strict=False)) | rules


def _opensudoku(records: list[Record]) -> str:
    return "".join(f'  <game data="{record.givens}" />\n' for record in records)


_FORMATS = {
    "lines": _Format(_lines, holds_rules=True),
    "csv": _Format(_csv, head=",".join(COLUMNS) + "\n"),
    "jsonl": _Format(_jsonl, holds_rules=True),
    "opensudoku": _Format(
        _opensudoku,
        head='<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>Ninefold</name>\n',
        tail="</opensudoku>\n",
    ),
}
FORMATS = tuple(_FORMATS)


def why_unfit(format: str, variant: str) -> str | None:
    """Why puzzles of the variant cannot be written in the format, if so."""
    if variant == variants.CLASSIC or _FORMATS[format].holds_rules:
        return None
    fit = " or ".join(name for name, one in _FORMATS.items() if one.holds_rules)
    return f"The format {format} cannot hold the rules of {variant} puzzles. Choose {fit}."


def write(records: Iterable[Record], format: str = FORMATS[0]) -> Iterator[str]:
    """Give the file as chunks of text, taking records only as they are needed."""
    if format not in _FORMATS:
        raise ValueError(f"There is no format {format!r}. Choose one of {', '.join(FORMATS)}.")
    return _chunks(records, format)


def _chunks(records: Iterable[Record], name: str) -> Iterator[str]:
    format = _FORMATS[name]
    if format.head:
        yield format.head
    for batch in chunked(records, RECORDS_PER_CHUNK):
        other = next((record.layout for record in batch if not record.layout.is_classic), CLASSIC)
        if reason := why_unfit(name, variants.of(other).name):
            raise ValueError(reason)
        yield format.body(batch)
    if format.tail:
        yield format.tail
