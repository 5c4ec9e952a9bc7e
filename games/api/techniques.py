"""The /techniques route: what each technique is, shown on a real position."""

from functools import lru_cache

from rest_framework.request import Request
from typing_extensions import TypedDict

from core.http.cursors import Page, one_page
from core.http.endpoints import Public, operation
from core.http.responses import UNTIL_A_RELEASE, Conditional, cacheable
from games.api import steps
from games.sudoku.coach.techniques import describe
from games.viewer import language_of
from puzzles.engine import levels
from puzzles.engine.levels import PRACTICABLE
from puzzles.pool.starter import examples


class ExampleStep(steps.Step):
    """`cell` and `digit` are set if the step places a digit."""

    cell: int | None
    digit: int | None


class TechniqueExample(TypedDict):
    """A position in a real puzzle, and its next step. `candidates` has each cell's digits before that step."""

    grid: str
    candidates: list[str]
    step: ExampleStep


class Technique(TypedDict):
    """`level` is that of most puzzles whose hardest step this is. With `practice`, a single game can ask for one."""

    technique: str
    level: int
    name: str
    text: str
    practice: bool
    example: TechniqueExample | None


@operation("GET /techniques", "List the solving techniques", view=Public)
def list_techniques(request: Request) -> Conditional[Page[Technique]]:
    """The easiest first, on one page, in the language of `Accept-Language`."""
    return cacheable(request, _page(language_of(request)), UNTIL_A_RELEASE)


@lru_cache(maxsize=16)
def _page(language: str) -> Page[Technique]:
    listed = [_document(one, language) for one in levels.Technique if one is not levels.Technique.BEYOND]
    return one_page(listed)


def _document(technique: levels.Technique, language: str) -> Technique:
    name, text = describe(technique, language)
    example = examples.load().get(technique)
    return {
        "technique": technique.value,
        "level": levels.usual_level(technique),
        "name": name,
        "text": text,
        "practice": technique in PRACTICABLE,
        "example": _example(example, language) if example else None,
    }


def _example(example: examples.Example, language: str) -> TechniqueExample:
    step = example.step
    return {
        "grid": example.grid,
        "candidates": example.candidates(),
        "step": {**steps.step(step, language), "cell": step.cell, "digit": step.digit},
    }
