"""Reading rule sets."""

from typing import Annotated, get_args

from django.conf import settings
from pydantic import Field
from rest_framework.request import Request
from typing_extensions import TypedDict

from core.http import bridge
from core.http.cursors import Page, one_page
from core.http.endpoints import Public, operation
from core.http.problems import NotFound
from core.http.responses import UNTIL_CHANGED, Conditional, cacheable
from core.http.rows import show
from core.http.validation import Query
from games.sudoku import limits, rulesets
from games.sudoku.rules.cells import UNDO_STEPS
from games.sudoku.rules.ruleset import BONUS_DIVIDEND, BONUS_OFFSET_SECONDS, Charge, FreeUses, RuleSet
from games.tables.limits import RUNNING_TABLES
from puzzles.engine.levels import CAMPAIGN


class PriceList(TypedDict):
    """What each mistake and joker costs. Null means that it is not offered."""

    correction: int
    collision: int
    mistake: int
    undo: int | None
    tip: int | None
    variants: int | None
    coach: int | None
    reveal: int | None
    revive: int | None


class LevelPoints(TypedDict):
    """The points with which a level starts."""

    level: int
    points: int


class SpeedBonus(TypedDict):
    """A `flawless` campaign, which has all `needs_points`, earns `dividend // (offset_seconds + whole seconds)`."""

    needs_points: int
    dividend: int
    offset_seconds: int


class Limits(TypedDict):
    moves_per_batch: int
    moves_per_game: int
    running_games: int
    unstarted_games: int
    running_tables: int
    body_bytes: int
    min_ms_per_cell: int
    undo_steps: int


class RuleBook(TypedDict):
    """One version of a rule set, and the server's limits.

    `items` maps a use to the item that it takes from the wallet, beside its price, and `free` to how often it takes
    none. `lives` and `revives` are for each level. `offered` and `default` hold for the set as it is now.
    """

    ruleset: str
    rules_version: int
    points_per_level: int
    prices: PriceList
    items: dict[str, str]
    free: dict[str, FreeUses]
    revives: int
    offered: bool
    default: bool
    show_mistakes: bool
    lives: int | None
    collision_blocks: bool
    lose_at_zero: bool
    offline_apart: bool
    levels: list[LevelPoints]
    speed_bonus: SpeedBonus
    limits: Limits


class RulesQuery(Query):
    ruleset: rulesets.Name | None = None
    """The current version of this set, or else of the default one."""
    version: Annotated[int, Field(ge=1, le=2**31)] | None = None
    """A game's `rules_version`."""


@operation("GET /rules", "Read the prices, points and limits", [NotFound], view=Public)
def get_rules(request: Request, query: RulesQuery) -> Conditional[RuleBook]:
    """A game keeps the `rules_version` with which it began, and every version stays readable."""
    offers = rulesets.offers()
    rules = rulesets.version(query.version) if query.version else rulesets.find(query.ruleset or offers.default)
    if rules is None or query.ruleset not in (None, rules.name):
        raise NotFound("There is no such rule set, or it has no such version.")
    return cacheable(request, rule_book(rules, offers), UNTIL_CHANGED)


@operation("GET /rulesets", "List the rule sets", view=Public)
def list_rulesets(request: Request) -> Conditional[Page[RuleBook]]:
    """The current version of each that is offered, on one page."""
    offers = rulesets.offers()
    listed = [rule_book(rules, offers) for rules in rulesets.all_current() if rules.name not in offers.withdrawn]
    return cacheable(request, one_page(listed), UNTIL_CHANGED)


def rule_book(rules: RuleSet, offers: rulesets.Offers) -> RuleBook:
    return show(
        RuleBook,
        rules,
        ruleset=rules.name,
        rules_version=rules.version,
        prices={charge: rules.prices.get(charge) for charge in get_args(Charge)},
        offered=rules.name not in offers.withdrawn,
        default=rules.name == offers.default,
        levels=[LevelPoints(level=level, points=rules.starting_points(level)) for level in CAMPAIGN],
        speed_bonus=SpeedBonus(
            needs_points=sum(map(rules.starting_points, CAMPAIGN)),
            dividend=BONUS_DIVIDEND,
            offset_seconds=BONUS_OFFSET_SECONDS,
        ),
        limits=Limits(
            moves_per_batch=limits.MOVES_PER_BATCH,
            moves_per_game=limits.MOVES_PER_GAME,
            running_games=limits.RUNNING_GAMES,
            unstarted_games=limits.UNSTARTED_GAMES,
            running_tables=RUNNING_TABLES,
            body_bytes=bridge.MAX_BODY,
            min_ms_per_cell=settings.MIN_MS_PER_CELL,
            undo_steps=UNDO_STEPS,
        ),
    )
