"""JSON (ijson), YAML (libyaml) and XML (expat) as one stream of events, from which `tree` builds documents."""

import re
from collections.abc import Callable, Iterator
from html.parser import HTMLParser
from types import SimpleNamespace
from typing import Literal
from xml.parsers import expat

import ijson
import yaml

from puzzles.formats.source import FileError, Lines

Kind = Literal["record", "list", "end", "value", "block"]
Event = tuple[int, Kind, str]
"""A line, what is there, and its text. In a record, keys and values take turns. A block may span lines."""
Parser = Callable[[Lines], Iterator[Event]]

_JSON_KINDS: dict[str, Kind] = {"start_map": "record", "start_array": "list", "end_map": "end", "end_array": "end"}


def _broken(line: int, language: str, cause: str) -> FileError:
    cause = re.sub(r"[^ -~]", "?", cause.partition("\n")[0].rstrip(". ")[:120])
    return FileError(line, f"The {language} is broken ({cause}), and the rest is not read. Repair it, or export again.")


def json_events(lines: Lines) -> Iterator[Event]:
    """JSON or JSON Lines. ijson knows no positions, so it is fed line by line."""
    parsed = ijson.sendable_list()
    parser = ijson.basic_parse_coro(parsed, multiple_values=True, allow_comments=True)
    line = 1

    def events() -> Iterator[Event]:
        for kind, value in parsed:
            yield line, _JSON_KINDS.get(kind, "value"), "" if value is None else str(value)
        parsed.clear()

    try:
        for line, text in lines:  # noqa: B007
            parser.send(text.encode())
            yield from events()
        parser.close()
    except (ijson.JSONError, ValueError, ArithmeticError) as error:  # The last two are for a number past all bounds.
        yield from events()
        raise _broken(line, "JSON", str(error)) from None


def yaml_events(lines: Lines) -> Iterator[Event]:
    """An alias is not followed, and stands for its own name."""
    rest = iter(lines)
    line = 1
    try:
        for event in yaml.parse(SimpleNamespace(read=lambda _: next(rest, (0, ""))[1]), yaml.CBaseLoader):
            line = event.start_mark.line + 1 if event.start_mark else line
            match event:
                case yaml.ScalarEvent(style="|" | ">"):
                    yield line + 1, "block", event.value
                case yaml.ScalarEvent():
                    yield line, "value", event.value
                case yaml.AliasEvent():
                    yield line, "value", event.anchor or ""
                case yaml.MappingStartEvent():
                    yield line, "record", ""
                case yaml.SequenceStartEvent():
                    yield line, "list", ""
                case yaml.CollectionEndEvent():
                    yield line, "end", ""
    except yaml.MarkedYAMLError as error:
        raise _broken(error.problem_mark.line + 1 if error.problem_mark else line, "YAML", str(error.problem)) from None
    except (yaml.YAMLError, ValueError) as error:
        raise _broken(line, "YAML", str(error)) from None


def xml_events(lines: Lines) -> Iterator[Event]:
    """An element is a record of its attributes, its elements and, under no name, its text."""
    parser = expat.ParserCreate()
    events: list[Event] = []
    texts: list[tuple[int, str]] = []

    def add(*more: Event) -> None:
        if texts and (text := "".join([part for _, part in texts])).strip():
            events.extend([(texts[0][0], "value", ""), (texts[0][0], "block", text)])
        texts.clear()
        events.extend(more)

    def start(name: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber
        add((line, "value", name.rpartition(":")[2]), (line, "record", ""))
        for key, value in attributes.items():
            add((line, "value", key), (line, "value", value))

    def refuse_entity(*_: object) -> None:
        raise _broken(parser.CurrentLineNumber, "XML", "it declares an entity")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: add((parser.CurrentLineNumber, "end", ""))
    parser.CharacterDataHandler = lambda text: texts.append((parser.CurrentLineNumber, text))
    parser.EntityDeclHandler = refuse_entity
    try:
        for _, text in lines:
            parser.Parse(text)
            yield from events
            events.clear()
        parser.Parse("", True)
    except expat.ExpatError as error:
        yield from events
        raise _broken(error.lineno, "XML", expat.ErrorString(error.code)) from None
    yield from events


def html_text(lines: Lines) -> Lines:
    """The text of a web page, and the values of its attributes."""
    parts: list[str] = []

    class Page(HTMLParser):
        def handle_starttag(self, _tag: str, attributes: list[tuple[str, str | None]]) -> None:
            parts.extend(value for _, value in attributes if value and len(value) > 30)

        def handle_data(self, data: str) -> None:
            parts.extend(data.splitlines())

    page = Page()
    for line, text in lines:
        try:
            page.feed(text)
        except AssertionError as error:  # its way to refuse a malformed declaration
            raise _broken(line, "HTML", str(error)) from None
        yield from ((line, part) for part in parts if part.strip() or text.isspace())
        parts.clear()
