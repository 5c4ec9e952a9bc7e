"""Storing and finding rule sets, and publishing new versions of them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, cast, get_args

from django.db import IntegrityError, models, transaction
from django.db.models import Max
from django.utils import timezone
from pydantic import Field

from core import documents
from core.http.problems import Conflict, FieldError, Invalid, or_404
from games.sudoku.rules.ruleset import BUILT_IN, CLASSIC, Joker, RuleSet

NAME = r"^[a-z0-9][a-z0-9_-]{0,39}$"
Name = Annotated[str, Field(pattern=NAME)]
NAME_RULE = "A name has up to 40 small letters, digits, _ and -, and begins with a letter or digit."
MAX_POINTS_PER_LEVEL, MAX_PRICE, MAX_LIVES, MAX_FREE = 100_000, 1_000_000, 100, 1000
LAST_VERSION = 2**15 - 1  # What a game's column holds.


class RuleSetVersion(models.Model):
    """A version of a rule set that staff have published. It is never changed or deleted."""

    version = models.PositiveSmallIntegerField(primary_key=True)
    name = models.CharField(max_length=40, db_index=True)
    rules = models.JSONField(help_text="A `RuleSet`.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "scoring_rulesetversion"

    def __str__(self) -> str:
        return f"{self.name}, version {self.version}"


class Offer(models.Model):
    """Whether a rule set is offered, and whether it is the default. Without a row it is offered."""

    name = models.CharField(max_length=40, primary_key=True)
    offered = models.BooleanField(default=True)
    is_default = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["is_default"], condition=models.Q(is_default=True), name="one_default_set")
        ]


class Offers(NamedTuple):
    default: str
    withdrawn: set[str]


class RulesetNotOffered(Conflict):
    """This rule set starts no new games. GET /rulesets lists those that do."""


class RulesetLocked(Conflict):
    """`classic` is the published game, and cannot be changed. Make a set of your own that is `based_on` it."""


@lru_cache(maxsize=1024)
def version(number: int) -> RuleSet:
    """A version never changes, so a process reads it once."""
    if number in BUILT_IN:
        return BUILT_IN[number]
    return _from_row(or_404(RuleSetVersion.objects.filter(version=number).first(), "No rule set has this version."))


def offers() -> Offers:
    rows = list(Offer.objects.all())
    default = next((row.name for row in rows if row.is_default), CLASSIC.name)
    return Offers(default, {row.name for row in rows if not row.offered})


@transaction.atomic
def set_offer(name: str, *, offered: bool | None, default: bool | None) -> tuple[Offers, Offers]:
    """None leaves it as it is. Returns the offers now, and before."""
    or_404(find(name), "There is no such rule set.")
    Offer.objects.bulk_create([Offer(name=CLASSIC.name), Offer(name=name)], ignore_conflicts=True)
    Offer.objects.select_for_update().get(name=CLASSIC.name)  # Changes take turns at this row.
    before = offers()
    if default or (default is False and name == before.default):
        Offer.objects.update(is_default=False)
        Offer.objects.filter(name=name).update(is_default=default)
    if offered is not None:
        Offer.objects.filter(name=name).update(offered=offered)
    after = offers()
    if after.default in after.withdrawn:
        reason = f"The default, {after.default}, must be offered. Make another set the default first."
        raise Invalid.at("offered" if offered is False else "default", reason)
    return after, before


def offered(name: str | None) -> RuleSet:
    """As `current`, for a new game."""
    default, withdrawn = offers()
    if name in withdrawn:
        raise RulesetNotOffered
    return current(name or default)


def current(name: str | None, *, field: str = "ruleset") -> RuleSet:
    """The newest version of the set that a request's `field` names, or else of the default."""
    name = name or offers().default
    if name == CLASSIC.name:
        return CLASSIC
    if rules := find(name):
        return rules
    raise Invalid.at(field, "There is no such rule set. GET /rulesets lists them.")


def find(name: str) -> RuleSet | None:
    row = RuleSetVersion.objects.filter(name=name).order_by("-version").first()
    return _from_row(row) if row else next((rules for rules in BUILT_IN.values() if rules.name == name), None)


def all_current() -> list[RuleSet]:
    """The newest version of each set: the built-in ones, and then the others by name."""
    newest = RuleSetVersion.objects.values("name").annotate(last=Max("version")).values("last")
    rows = RuleSetVersion.objects.filter(version__in=newest).order_by("name")
    return list({rules.name: rules for rules in [*BUILT_IN.values(), *map(_from_row, rows)]}.values())


def publish(name: str, changes: Mapping[str, Any], *, based_on: str | None = None) -> tuple[RuleSet, RuleSet | None]:
    """The set's version with these changes, which is its last if they change nothing; and its last before."""
    if name == CLASSIC.name:
        raise RulesetLocked
    while True:  # Versions have no gaps, so of two who publish at once, one starts over on the other's.
        number = (RuleSetVersion.objects.aggregate(last=Max("version"))["last"] or max(BUILT_IN)) + 1
        last = find(name)
        base = current(based_on, field="based_on") if based_on else last or CLASSIC
        prices, items = {**base.prices, **changes.get("prices", {})}, changes.get("items", base.items)
        merged: dict[str, Any] = {
            "version": number,
            "name": name,
            "prices": _without_nulls(prices),
            "items": _without_nulls(items),
        }
        merged["free"] = _without_nulls(changes.get("free", base.free))
        wanted = replace(base, **{**changes, **merged})
        if faults := _faults(wanted):
            raise Invalid(faults)
        if last and replace(wanted, version=last.version) == last:
            return last, last
        if number > LAST_VERSION:
            raise Invalid.at("body", f"There are {LAST_VERSION:,} versions, which is all that there can be.")
        try:
            with transaction.atomic():
                RuleSetVersion.objects.create(version=number, name=name, rules=documents.dump(wanted))
            return wanted, last
        except IntegrityError:
            continue


def _without_nulls(values: Mapping[Any, Any]) -> dict[Any, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _from_row(row: RuleSetVersion) -> RuleSet:
    return RuleSet(**row.rules)


def _faults(rules: RuleSet) -> dict[str, list[FieldError]]:
    """What makes no sense in the set as a whole, by field."""
    faults = {
        f"items.{joker}": f"{joker} is not offered, so it can take no item. Give it a price, which may be 0."
        for joker in rules.items
        if joker in get_args(Joker) and not rules.offers(cast(Joker, joker))
    }
    for use, free in rules.free.items():
        if use not in rules.items:
            faults[f"free.{use}"] = f"{use} takes no item, so every use of it is free."
        elif use not in get_args(Joker) and (use == "repair" or free["per"] == "game"):
            faults[f"free.{use}"] = "A repair is never free, and a start can be free only per day."
    if rules.offers("revive") and rules.lives is None:
        faults["prices.revive"] = "There is nothing to revive without lives."
    if rules.price("mistake") and not rules.show_mistakes:
        faults["prices.mistake"] = "A price above 0 would betray each mistake, so it needs show_mistakes."
    return {path: [{"code": "invalid", "detail": detail}] for path, detail in faults.items()}
