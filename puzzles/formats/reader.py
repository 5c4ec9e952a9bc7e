"""The one reader of puzzle files. It goes by content, needs little memory, and raises on no input.

`source` turns bytes into lines. `documents` finds the grids of JSON, YAML and XML, and `text` those of anything else,
with the help of `programs` for their own notations. `filters` then drops what only belongs to a puzzle.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO, NamedTuple

from puzzles.formats import documents, filters, parsers, source
from puzzles.formats.cells import Entry
from puzzles.formats.programs import solo
from puzzles.formats.text import line_reader
from puzzles.layouts.layout import CLASSIC, Draft, Layout

# What may stand above a document: comments, the fence of a Markdown code block, and XML's declaration.
_PREAMBLE = re.compile(r"(?:[ \t]*+(?:(?:```|//|# ).*+)?+\n)*+(?:\s*<\?xml[^>]*>)?")
_IPUZ_CALL = re.compile(r"\A\s*ipuz\((.*)\);?\s*\Z", re.DOTALL)
_HTML = re.compile(r"\s*(?:<!--.*-->\s*)?<(?:!doctype html|html|body|div)\b", re.IGNORECASE)
_XML = re.compile(r"\s*<(?:!--|!doctype|opensudoku|ksudoku|game\s|[a-z][^<>]*>\s*<)", re.IGNORECASE)
_BRACKETS = re.compile(r"""\s*(?:--- +[\[{]|\{\s*(?:["'}]|\w+: )|\[\s*[\[{"']|\[ *\n)""")
_STRING_OR_COMMENT = re.compile(r'(")(?:[^"\\\n]|\\.)*+"?|//.*')
# YAML reads what JSON forbids and people write: Python's spelling, bare keys and dots, and a comma before a bracket.
_LOOSE = re.compile(r"\A\s*---|'|None|NaN|,\s*[\]}]|\w: |[\[,] *\.")
_SPACED_ROW = re.compile(r"[\s\[]*\d\.? +\d")  # as NumPy prints it
_NAME = r"""(?:[a-z]\w*|"\w+"|'\w+'):"""
_NESTED = (
    r"""(?:[&!]\S+ )*(?:\{|\[ *(?:[\d\[\]{"'.~]|[A-Za-z],|null|$)(?!.*\]\()|[|>][-+]?$|['"][\d.]{9}(?:['"]?$|\\n))"""
)
_YAML_STRUCTURE = re.compile(
    rf"^ *-\s+(?:-\s|{_NESTED}|{_NAME}\s)|^ *{_NAME} *(?:{_NESTED}|\n *(?:-\s|{_NAME}))"
    r"""|^"?(?:puzzle|givens|grid|board)"?: \S|^(?:-\s+\S{1,9}(?: "\d")?\n){9}""",
    re.MULTILINE,
)
_NO_YAML_LINE = re.compile(
    r"""^(?![\s#%\]}]|```|---|\.\.\.$|-\s|(?:\w[\w +-]{0,40}|"[^"]+"|'[^']+'):\s)."""
    r"""|\A(?:#.*\n|\s)*(?:[-\d][ |]+){8}[-\d]$""",  # a row whose blanks are dashes
    re.MULTILINE,
)


class Found(NamedTuple):
    """A puzzle's givens, 0 for a blank, and the line on which it starts. `solution` is the one that a setter names."""

    line: int
    grid: str
    layout: Layout = CLASSIC
    solution: str | None = None

    @property
    def draft(self) -> Draft:
        return Draft(self.grid, self.layout, self.solution)


class Unreadable(NamedTuple):
    """Something that looks like a puzzle but cannot be read. The reason names the cause and the fix."""

    line: int
    reason: str


def read(stream: BinaryIO) -> Iterator[Found | Unreadable]:
    """Yield the file's puzzles, and what looks like one but cannot be read, in file order."""
    for entry in filters.join_jigsaws(filters.drop_solutions_and_progress(_entries(stream))):
        if entry.problem:
            yield Unreadable(entry.line, entry.problem)
        else:
            yield Found(entry.line, entry.cells, entry.layout, entry.solution)


def _entries(stream: BinaryIO) -> Iterator[Entry]:
    try:
        chunks = source.decode(stream)
        head = next(chunks)
        body = _IPUZ_CALL.sub(r"\1", _PREAMBLE.sub(lambda found: "\n" * found[0].count("\n"), head, count=1))
        if _HTML.match(body):
            yield from line_reader.read(parsers.html_text(source.lines(chain([body], chunks, ["\n<br>"]))))
        elif parser := _parser_for(head, body):
            lines = ((line, "\n" if text[:3] == "```" else text) for line, text in source.lines(chain([body], chunks)))
            if parser is parsers.yaml_events and "}\n{" in body:  # a record a line, as Python prints them
                lines = ((line, f"--- {text}" if text[0] == "{" else text) for line, text in lines)
            yield from documents.read(parser, lines)
        else:
            read_lines = solo.read_save if solo.SAVE_START.match(head) else line_reader.read
            yield from read_lines(source.lines(chain([head], chunks)))
    except source.FileError as error:
        yield Entry(error.line, "", error.reason)


def _parser_for(head: str, body: str) -> parsers.Parser | None:
    """The parser for a file that starts so. None for plain text, much of which would pass for YAML."""
    if _XML.match(body) or head.lstrip().startswith("<?xml"):
        return parsers.xml_events
    if _BRACKETS.match(body) and not _SPACED_ROW.match(body):
        return parsers.yaml_events if _LOOSE.search(_STRING_OR_COMMENT.sub(r"\1", body)) else parsers.json_events
    start = body[:4000].rsplit("\n", 1)[0] + "\n" if len(body) > 4000 else body + "\n"
    return parsers.yaml_events if _YAML_STRUCTURE.search(start) and not _NO_YAML_LINE.search(start) else None
