"""The tables of techniques and levels, and the types that the engine returns."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple, Self

from puzzles.layouts.layout import CLASSIC, Layout

LENGTH_LIMITS = (4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768)
"""A chain's length is its number of nodes less two. It is rated 0.1 higher for each of these that it exceeds."""
BY_LENGTH = len(LENGTH_LIMITS)


class Technique(StrEnum):
    """The techniques, in the order in which the grader tries them.

    A row is a name, the lowest rating and, if it varies, the most that is added to it. Both are in tenths.
    """

    tenths: int
    spread: int

    def __new__(cls, name: str, tenths: int = 0, spread: int = 0) -> Self:
        member = str.__new__(cls, name)
        member._value_, member.tenths, member.spread = name, tenths, spread
        return member

    LAST_DIGIT = "last_digit", 10
    HIDDEN_SINGLE = "hidden_single", 12, 3
    DIRECT_POINTING = "direct_pointing", 17
    DIRECT_CLAIMING = "direct_claiming", 19
    DIRECT_HIDDEN_PAIR = "direct_hidden_pair", 20
    NAKED_SINGLE = "naked_single", 23
    DIRECT_HIDDEN_TRIPLE = "direct_hidden_triple", 25
    POINTING = "pointing", 26
    CLAIMING = "claiming", 28
    NAKED_PAIR = "naked_pair", 30
    X_WING = "x_wing", 32
    HIDDEN_PAIR = "hidden_pair", 34
    NAKED_TRIPLE = "naked_triple", 36
    SWORDFISH = "swordfish", 38
    HIDDEN_TRIPLE = "hidden_triple", 40
    SKYSCRAPER = "skyscraper", 40, 3
    KITE = "kite", 41, 2
    TURBOT_FISH = "turbot_fish", 42, 1
    XY_WING = "xy_wing", 42
    XYZ_WING = "xyz_wing", 44
    UNIQUE_RECTANGLE = "unique_rectangle", 45, 3
    UNIQUE_LOOP = "unique_loop", 46, 7
    NAKED_QUAD = "naked_quad", 50
    JELLYFISH = "jellyfish", 52
    HIDDEN_QUAD = "hidden_quad", 54
    THREE_STRONG_LINKS = "three_strong_links", 54, 3
    WXYZ_WING = "wxyz_wing", 55, 1
    BIVALUE_UNIVERSAL_GRAVE = "bivalue_universal_grave", 56, 6
    VWXYZ_WING = "vwxyz_wing", 62, 2
    ALIGNED_PAIR_EXCLUSION = "aligned_pair_exclusion", 62
    X_CYCLE = "x_cycle", 65, BY_LENGTH
    Y_CYCLE = "y_cycle", 65, BY_LENGTH
    X_CHAIN = "x_chain", 66, BY_LENGTH
    XY_CYCLE = "xy_cycle", 70, BY_LENGTH
    FORCING_CHAIN = "forcing_chain", 70, BY_LENGTH
    ALIGNED_TRIPLET_EXCLUSION = "aligned_triplet_exclusion", 75
    NISHIO = "nishio", 75, BY_LENGTH
    CELL_FORCING_CHAIN = "cell_forcing_chain", 80, BY_LENGTH
    REGION_FORCING_CHAIN = "region_forcing_chain", 80, BY_LENGTH
    DYNAMIC_FORCING_CHAIN = "dynamic_forcing_chain", 85, BY_LENGTH
    BEYOND = "beyond", 0


TECHNIQUES = tuple(Technique)
BASE_RATINGS = tuple(technique.tenths for technique in TECHNIQUES)


class Bounds(NamedTuple):
    """The expected times and the numbers of givens that an order allows. By default, any."""

    min_seconds: int = 0
    max_seconds: int = 86_400
    min_givens: int = 0
    max_givens: int = 256

    @classmethod
    def among(cls, fields: Mapping[str, Any]) -> Self | None:
        """Those that these fields give, if any."""
        given = {name: fields[name] for name in cls._fields if fields.get(name) is not None}
        return cls(**given) if given else None

    def allow(self, seconds: int) -> bool:
        return self.min_seconds <= seconds <= self.max_seconds


class Level(NamedTuple):
    """A row of the scale."""

    name: str
    ceiling: int
    """The highest rating of the level, in tenths, which is how kernels count."""
    stuck_cells: range = range(82)
    """For the generator: how many cells are empty where singles stall, in puzzles that are worth grading."""
    band: Bounds = Bounds()
    """What it is generated within, unless an order says otherwise."""


SCALE = {
    1: Level("very easy", 15),
    2: Level("easy", 15, band=Bounds(150, 270)),
    3: Level("medium", 23, band=Bounds(300, 450)),
    4: Level("difficult", 38, stuck_cells=range(53), band=Bounds(480, 660)),
    5: Level("hard", 52, stuck_cells=range(47), band=Bounds(690)),
    6: Level("expert", 70),
    7: Level("master", 81, stuck_cells=range(42, 82)),
    8: Level("extreme", Technique.DYNAMIC_FORCING_CHAIN.tenths + BY_LENGTH, stuck_cells=range(50, 82)),
}
LEVELS = range(1, len(SCALE) + 1)
CAMPAIGN = range(1, 6)
"""The levels of the published game, however many the scale has. A server is ready once these are in stock."""
PATTERN_LEVEL = 5
"""The highest level whose techniques are quick enough to run uncompiled. Those above it need a stored path."""

CEILINGS = (0, *(level.ceiling for level in SCALE.values()))
FEWEST_STUCK_CELLS = (0, *(level.stuck_cells[0] for level in SCALE.values()))
MOST_STUCK_CELLS = (0, *(level.stuck_cells[-1] for level in SCALE.values()))
TOP_LEVEL, TOP_RATING = LEVELS[-1], CEILINGS[-1]
LEVEL_1_EMPTY_CELLS = 32
EFFORT = 50_000
"""How many puzzles in a row may miss an order."""


class Puzzle(NamedTuple):
    """One that the techniques cannot finish has the top level, and the rating 0."""

    givens: str
    solution: str
    level: int
    rating: float
    technique: str
    expected_seconds: int | None = None
    layout: Layout = CLASSIC


class OrderNotMet(Exception):
    """The generator has given up on an order. The message says so in words for the user."""

    @classmethod
    def after(cls, misses: int, technique: str | None, bounds: Bounds | None) -> "OrderNotMet":
        wishes = [technique and f"{technique} as its hardest step", bounds and "the ordered time and number of givens"]
        wished = " and ".join(filter(None, wishes)) or "the ordered level"
        return cls(f"None of {misses:,} puzzles in a row had {wished}.")


class Grade(NamedTuple):
    """`solutions` is 0, 1 or 2 (two or more), and unless it is 1 the rest is None.

    A puzzle whose technique is `beyond` has no rating and no level. Neither has a full grid, which is its own solution
    and needs no technique either.
    """

    solutions: int
    solution: str | None
    rating: float | None
    level: int | None
    technique: str | None


def level_of(tenths: int, empty_cells: int) -> int:
    """The level of a puzzle whose rating is at most the top one."""
    level = 1 if empty_cells <= LEVEL_1_EMPTY_CELLS else 2
    while tenths > CEILINGS[level]:
        level += 1
    return level


def levels_of(technique: Technique) -> range:
    """The levels of the puzzles whose hardest step this technique can be."""
    if technique in (Technique.DIRECT_CLAIMING, Technique.BEYOND):  # direct pointing shows the same digit sooner
        return range(0)
    return range(level_of(technique.tenths, 0), level_of(technique.tenths + technique.spread, 81) + 1)


TOO_RARE = (Technique.LAST_DIGIT, Technique.ALIGNED_PAIR_EXCLUSION, Technique.X_CYCLE, Technique.X_CHAIN)
"""None of these was the hardest step of any of 15,000 puzzles of its level."""
PRACTICABLE = tuple(technique for technique in Technique if levels_of(technique) and technique not in TOO_RARE)
"""The techniques that can be practised."""


def usual_level(technique: Technique) -> int:
    """The level of most puzzles whose hardest step this technique is. The shortest chains are rare."""
    empty_cells = 0 if technique is Technique.LAST_DIGIT else 81
    return level_of(technique.tenths + min(technique.spread, 2), empty_cells)


def why_impossible(level: int | None, technique: str | None, bounds: Bounds | None = None) -> str | None:
    """Why no puzzle can meet such an order, if so."""
    if bounds and (bounds.min_seconds > bounds.max_seconds or bounds.min_givens > bounds.max_givens):
        return "A minimum is above its maximum."
    if technique is None:
        return None if level else "An order needs a level or a technique."
    possible = levels_of(Technique(technique))
    if not possible:
        return f"No puzzle has {technique} as its hardest step."
    if level and level not in possible:
        return f"No puzzle of level {level} has {technique} as its hardest step. Try level {possible[-1]}, or none."
    return None


def why_hopeless(misses: int, technique: str | None, bounds: Bounds | None, cost: int = 1) -> str | None:
    """The message with which an order ends after so many misses in a row, each of this cost, if it does."""
    return str(OrderNotMet.after(misses, technique, bounds)) if misses * cost >= EFFORT else None
