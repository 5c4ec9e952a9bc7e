"""Publishing rule sets, and granting items."""

import re
from dataclasses import asdict
from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from django.db import transaction
from pydantic import Field, model_validator

from accounts import wallet
from core.http.endpoints import operation
from core.http.problems import IdReused, Invalid, NotFound
from core.http.responses import CreatedOnce
from core.http.validation import Body, Text
from games.api.rules import RuleBook, rule_book
from games.sudoku import rulesets
from games.sudoku.rules.ruleset import Period, RuleSet
from ops.staff.api.packs import Moment
from ops.staff.audit import Actor, Value, record
from players.api.wallet import WalletEntry, wallet_entry

Price = Annotated[int, Field(ge=0, le=rulesets.MAX_PRICE)]

DERIVED = ("ruleset", "rules_version", "levels", "speed_bonus", "limits", "offered", "default")


class PriceChanges(Body):
    """Null withdraws `undo` or a joker. A price that is left out stays."""

    correction: Price = 0
    collision: Price = 0
    mistake: Price = 0
    undo: Price | None = None
    tip: Price | None = None
    variants: Price | None = None
    coach: Price | None = None
    reveal: Price | None = None
    revive: Price | None = None


class JokerItems(Body):
    """The item that each use takes from the wallet. A use that is left out takes none, and no `repair` is sold."""

    tip: wallet.Item | None = None
    variants: wallet.Item | None = None
    coach: wallet.Item | None = None
    reveal: wallet.Item | None = None
    revive: wallet.Item | None = None
    game: wallet.Item | None = None
    archive: wallet.Item | None = None
    repair: wallet.Item | None = None


class Allowance(Body):
    count: Annotated[int, Field(ge=1, le=rulesets.MAX_FREE)]
    per: Period


class Allowances(Body):
    """How many of each use take no item. One that is left out has none."""

    tip: Allowance | None = None
    variants: Allowance | None = None
    coach: Allowance | None = None
    reveal: Allowance | None = None
    revive: Allowance | None = None
    game: Allowance | None = None
    archive: Allowance | None = None


class RuleSetChanges(Body):
    """A field that is left out comes from `based_on`, or else from the set's last version, or else from `classic`."""

    based_on: rulesets.Name | None = None
    points_per_level: Annotated[int, Field(ge=1, le=rulesets.MAX_POINTS_PER_LEVEL)] = 1
    prices: PriceChanges = PriceChanges()
    items: JokerItems = JokerItems()
    free: Allowances = Allowances()
    revives: Annotated[int, Field(ge=1, le=rulesets.MAX_LIVES)] = 1
    """How often `revive` is sold in a level."""
    show_mistakes: bool = False
    lives: Annotated[int, Field(ge=1, le=rulesets.MAX_LIVES)] | None = None
    """For each level. With none, which is null, there is no limit."""
    collision_blocks: bool = False
    """Play goes on only once a collision is resolved."""
    lose_at_zero: bool = False
    """A game is lost when its points run out."""
    offline_apart: bool = False
    """Offline games have leaderboards of their own."""

    @model_validator(mode="before")
    @classmethod
    def _without_derived(cls, sent: Any) -> Any:
        """A set may be sent back as it was read."""
        return {name: sent[name] for name in sent if name not in DERIVED} if isinstance(sent, dict) else sent


class OfferChange(Body):
    offered: bool | None = None
    """A set that is not offered is not listed, and starts no new game outside its packs."""
    default: bool | None = None
    """The default serves requests that name no set, and must be offered."""


class NewGrant(Body):
    id: UUID
    """Made by the caller, once for each purchase, advert or refund, so that the request can be repeated safely."""
    item: wallet.Item
    amount: Annotated[int, Field(ge=-wallet.MAX_GRANT, le=wallet.MAX_GRANT)] | None = None
    """Not 0. A negative amount takes at most what is there."""
    until: Moment | None = None
    """In place of `amount`: the item is unlimited until then. A past time ends what the same `source` gave."""
    source: Annotated[Text, Field(min_length=1, max_length=200)] | None = None
    """With `until`: what it comes from, such as a subscription's id. Of each source, the latest issued stands."""
    issued_at: Moment | None = None
    """With `until`: when the store issued it, so that its messages may arrive in any order. Now by default."""
    reason: Annotated[Text, Field(max_length=wallet.MAX_REASON)] | None = None
    """The player can read it."""


class Grant(WalletEntry):
    """The entry, the user whom it reached, and their balance of the item now."""

    user_id: UUID
    balance: int
    unlimited_until: datetime | None


@operation("PUT /ops/rulesets/<str:name>", "Publish a rule set", [rulesets.RulesetLocked], scope="configure")
@transaction.atomic
def publish_ruleset(actor: Actor, name: str, body: RuleSetChanges) -> RuleBook:
    """Makes a new version, unless nothing changes. Running games keep theirs."""
    _check_name(name)
    changes = body.model_dump(exclude_unset=True, exclude={"based_on"})
    rules, before = rulesets.publish(name, changes, based_on=body.based_on)
    old, new = flat_fields(before) if before else {}, flat_fields(rules)
    record(actor, "publish_ruleset", name, **{field: (old.get(field), new.get(field)) for field in new | old})
    return rule_book(rules, rulesets.offers())


@operation("PATCH /ops/rulesets/<str:name>", "Offer or withdraw a rule set", [NotFound], scope="configure")
@transaction.atomic
def offer_ruleset(actor: Actor, name: str, body: OfferChange) -> RuleBook:
    """Running games go on. Fields that are left out stay as they are."""
    _check_name(name)
    offers, before = rulesets.set_offer(name, offered=body.offered, default=body.default)
    offered = name not in before.withdrawn, name not in offers.withdrawn
    record(actor, "offer_ruleset", name, offered=offered, default=(before.default, offers.default))
    return rule_book(rulesets.current(name), offers)


@operation("POST /ops/users/<id:id>/grants", "Give or take items", [IdReused], scope="grant")
@transaction.atomic
def create_grant(actor: Actor, id: UUID, body: NewGrant) -> CreatedOnce[Grant]:
    """A repeated request answers 200, and changes nothing. The id of a merged guest reaches the account."""
    row, created = wallet.grant(id, **body.model_dump(exclude_none=True))
    if created:
        given = {"until": row.until.isoformat(), "source": row.source} if row.until else {"amount": row.amount}
        changes: dict[str, Any] = {"id": str(row.grant_id), "item": row.item, **given}
        record(actor, "grant", row.user_id, **{name: (None, value) for name, value in changes.items()})
    answer: Grant = {
        **wallet_entry(row),
        "user_id": row.user_id,
        "balance": wallet.balances(row.user_id).get(row.item, 0),
        "unlimited_until": wallet.unlimited(row.user_id).get(row.item),
    }
    return CreatedOnce(answer, created)


def flat_fields(rules: RuleSet) -> dict[str, Value]:
    """A rule set's values by their paths in a request, as `prices.tip`."""
    fields = asdict(rules)
    nested = {f"{group}.{key}": value for group in ("prices", "items") for key, value in fields.pop(group).items()}
    free = {f"free.{use}.{key}": value for use, free in fields.pop("free").items() for key, value in free.items()}
    return fields | nested | free


def _check_name(name: str) -> None:
    if not re.fullmatch(rulesets.NAME, name):
        raise Invalid.at("name", rulesets.NAME_RULE)
