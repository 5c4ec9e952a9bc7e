"""The /variants route."""

from rest_framework.request import Request
from typing_extensions import TypedDict

from core.catalogues import Texts
from core.http.cursors import Page, one_page
from core.http.endpoints import Public, operation
from core.http.responses import UNTIL_A_RELEASE, Conditional, cacheable
from games.sudoku.coach.variants import TEXTS
from games.viewer import language_of
from puzzles.layouts.variants import VARIANTS


class Variant(TypedDict):
    """A kind of Sudoku. `text` says its rules, and `size` how many digits it has."""

    variant: str
    name: str
    text: str
    size: int
    levels: list[int]


@operation("GET /variants", "List the kinds of Sudoku", view=Public)
def list_variants(request: Request) -> Conditional[Page[Variant]]:
    """On one page, in the language of `Accept-Language`."""
    say = Texts(TEXTS, language_of(request)).say
    listed = [
        Variant(
            variant=name,
            name=say(f"variant_{name}"),
            text=say(f"about_variant_{name}"),
            size=one.layout.size,
            levels=list(one.levels),
        )
        for name, one in VARIANTS.items()
    ]
    return cacheable(request, one_page(listed), UNTIL_A_RELEASE)
