"""The puzzles that an installation starts with, so that nobody waits for the engine to compile."""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from puzzles.engine.levels import LEVELS, Puzzle
from puzzles.engine.steps import StoredPath
from puzzles.layouts.layout import stored

SEED = 2026
PER_LEVEL, PER_VARIANT_LEVEL = 200, 40
DAILIES_PER_LEVEL = 6
PER_TECHNIQUE = 5
FOLDER = Path(__file__).parent


def load(levels: Iterable[int] = LEVELS) -> list[Puzzle]:
    """Those for the pool."""
    return [puzzle for level in levels for puzzle in _read(f"level-{level}")]


def dailies() -> list[Puzzle]:
    """Rotationally symmetric ones, which serve as daily puzzles until the workers have made some."""
    return _read("dailies")


def practice() -> list[Puzzle]:
    """A few for each technique that can be practised."""
    return _read("practice")


def paths() -> dict[str, StoredPath]:
    """The path of each that needs one, by its givens."""
    return dict(_unpack("paths"))


def of_variant(name: str) -> list[Puzzle]:
    """Those of a variant other than classic."""
    return _read(name)


def _read(name: str) -> list[Puzzle]:
    return [Puzzle._make([*fields, stored(layout)]) for *fields, layout in _unpack(name)]


def save(name: str, puzzles: Iterable[Puzzle]) -> None:
    pack(name, [[*one[:-1], one.layout.to_store()] for one in puzzles])


def pack(name: str, value: object) -> None:
    (FOLDER / f"{name}.json.gz").write_bytes(gzip.compress(json.dumps(value, separators=(",", ":")).encode(), mtime=0))


def _unpack(name: str) -> Any:
    return json.loads(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()))
