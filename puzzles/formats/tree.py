"""A parsed document: the same tree of nodes for JSON, YAML and XML."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from puzzles.formats.parsers import Kind, Parser
from puzzles.formats.source import FileError, Lines

DEEPEST = 200
LONGEST_VALUE = 5_000_000
HEAVIEST = 20_000

_UNSET = ("", "0", "false", "null", "none", "no", "~", "[]", "{}")


@dataclass(slots=True)
class Node:
    """A value, or a list or record of nodes. The items of a list bear the list's name, as repeated XML elements do."""

    name: str = ""
    line: int = 0
    kind: Kind = "value"
    text: str = ""
    children: list["Node"] = field(default_factory=list)
    weight: int = 1
    """Roughly its size in memory, counted in nodes."""

    def __getitem__(self, name: str) -> "Node":
        """The child of this name, or an empty node."""
        for child in self.children:
            if child.name == name:
                return child
        return _MISSING

    def __contains__(self, name: str) -> bool:
        return self[name] is not _MISSING

    @property
    def is_set(self) -> bool:
        return bool(self.children) or self.text.lower() not in _UNSET

    def texts(self) -> list[str]:
        """All values within."""
        return [text for child in self.children for text in child.texts()] if self.children else [self.text]


_MISSING = Node()


def documents(parser: Parser, lines: Lines, shrink: Callable[[Node], None] = lambda _: None) -> Iterator[Node]:
    """Each document of a file. `shrink` gets a node that grows heavy, to deal with its children so far.

    Before a FileError comes what there is of the broken document.
    """
    unparsed = 0

    def watched() -> Lines:
        nonlocal unparsed
        for line, text in lines:
            if (unparsed := unparsed + len(text)) > LONGEST_VALUE:
                raise FileError(line, f"A value or comment has over {LONGEST_VALUE:,} characters. Shorten it.")
            yield line, text

    top = Node(kind="list")  # above the document
    stack = [top]
    key: str | None = None
    try:
        for line, kind, text in parser(watched()):
            unparsed, parent = 0, stack[-1]
            if kind == "end":
                node = _unwrapped(stack.pop())
            elif kind in ("record", "list"):
                if len(stack) > DEEPEST:
                    raise FileError(line, f"The data is nested over {DEEPEST} levels deep, and the rest is not read.")
                stack.append(Node((key or parent.name)[:100], line, kind))
                key = None
                continue
            elif key is None and parent.kind == "record":
                key = text
                continue
            else:
                node, key = Node((key or parent.name)[:100], line, kind, text, [], 1 + len(text) // 100), None
            if (parent := stack[-1]) is top:
                yield node
                continue
            parent.children.append(node)
            parent.weight += node.weight
            if parent.weight > HEAVIEST:
                shrink(parent)
    except FileError:
        for parent, node in reversed(list(pairwise(stack))):
            parent.children.append(_unwrapped(node))
            parent.weight += node.weight
        yield from top.children
        raise


def _unwrapped(node: Node) -> Node:
    """An XML element with nothing but text is that text."""
    only = node.children[0] if node.kind == "record" and len(node.children) == 1 else _MISSING
    return only if (only.name, only.kind) == (node.name, "block") else node
