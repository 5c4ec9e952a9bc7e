"""Which leaderboards there are. A board has no row: its number says what it ranks, and for which period."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal, get_args
from uuid import UUID

from scoring.models import CLASSIC, NumberedCategory

Period = Literal["all", "week", "day"]
Mode = Literal["campaign", "single", "daily"]
MODES: tuple[str, ...] = get_args(Mode)
PERIODS: tuple[Period, ...] = get_args(Period)

# A day's or week's board outlives its period, for the machines whose clocks are behind.
GRACE = dt.timedelta(hours=1)
NUMBERED = 4 * 10**9
"""Above the number of any `classic` category. Others count from here, and this one itself has no entries."""


@dataclass(frozen=True, slots=True)
class Category:
    """The games that are ranked against each other."""

    mode: str
    level: int | None
    date: dt.date | None
    offline: bool
    ruleset: str = CLASSIC
    variant: str = CLASSIC

    def number(self, *, create: bool = False) -> int:
        """A `classic` one's decimal digits are the daily's date (7), mode, level and offline. Others are looked up."""
        date, mode = self.date.toordinal() if self.date else 0, MODES.index(self.mode)
        digits = date * 1000 + mode * 100 + (self.level or 0) * 10 + self.offline
        if self.variant != CLASSIC:
            return _looked_up(f"{self.ruleset} {digits} {self.variant}", create=create)
        return digits if self.ruleset == CLASSIC else _looked_up(f"{self.ruleset} {digits}", create=create)

    def board(self, period: Period, moment: dt.datetime) -> int:
        return first_board(period, moment) + self.number()


def of_pack(pack_id: UUID, *, create: bool = False) -> int:
    """A pack's one board, which is for all time."""
    return _period_base("all") + _looked_up(f"pack:{pack_id}", create=create)


def expired(now: dt.datetime) -> list[range]:
    """The numbers of the boards whose week or day is over."""
    return [range(_period_base(period), first_board(period, now - GRACE)) for period in PERIODS[1:]]


def first_board(period: Period, moment: dt.datetime) -> int:
    """Of the period that holds `moment`. A board's digits are the period (1), its first day (7), and the category."""
    day = moment.astimezone(dt.UTC).date()
    first_day = {"all": 0, "week": day.toordinal() - day.weekday(), "day": day.toordinal()}[period]
    return _period_base(period) + first_day * 10**10


def _period_base(period: Period) -> int:
    return PERIODS.index(period) * 10**17


def _looked_up(description: str, *, create: bool) -> int:
    row = NumberedCategory.objects.filter(description=description).first()
    if row is None and create:
        row, _ = NumberedCategory.objects.get_or_create(description=description)
    return NUMBERED + (int(row.id) if row else 0)
