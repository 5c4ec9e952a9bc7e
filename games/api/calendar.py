"""The /dailies route: a month of the daily calendar."""

import datetime as dt
from typing import Annotated, cast
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from pydantic import Field
from typing_extensions import TypedDict

from accounts.tokens import Caller
from core.http.endpoints import operation
from core.http.rows import show
from games.sudoku.models import Game
from games.sudoku.rules.state import EndReason
from puzzles.fields import VariantChoice
from puzzles.pool import dailies


class CalendarQuery(VariantChoice):
    month: Annotated[str, Field(pattern=r"^[1-9][0-9]{3}-(0[1-9]|1[0-2])$")] | None = None
    """As in `2030-06`. By default, this month in UTC."""


class DailyAttempt(TypedDict):
    """One that is `late` began after its date was over everywhere, and does not count for the streak.

    A `repair` does, and is listed after the attempt that it follows.
    """

    date: dt.date
    level: int
    game_id: UUID
    solved: bool
    end_reason: EndReason | None
    late: bool
    repair: bool


class Calendar(TypedDict):
    """A daily game can be started for any date from `first_date` to `last_date`, whichever month was asked for.

    The dates from `first_open_date` to `last_open_date` are today somewhere. Later ones need `offline: true`.
    """

    first_date: dt.date
    last_date: dt.date
    first_open_date: dt.date
    last_open_date: dt.date
    attempts: list[DailyAttempt]


@operation("GET /dailies", "Read a month of your daily calendar")
def get_calendar(caller: Caller, query: CalendarQuery) -> Calendar:
    """Your attempts by date and level. The workers are asked for any puzzles that the month still lacks."""
    now = timezone.now()
    month = dt.date.fromisoformat(f"{query.month}-01") if query.month else now.date()
    dailies.order_month(month)
    games = Game.objects.filter(
        Q(is_attempt=True) | Q(request__repair=True),
        user_id=caller.id,
        variant=query.variant,
        date__range=dailies.month_of(month),
    )
    (first, last), (first_open, last_open) = dailies.calendar_dates(now), dailies.open_dates(now)
    attempts = [_attempt(game) for game in games.order_by("date", "level", "created_at").defer("board", "puzzles")]
    return Calendar(
        first_date=first, last_date=last, first_open_date=first_open, last_open_date=last_open, attempts=attempts
    )


def _attempt(game: Game) -> DailyAttempt:
    late = game.created_at >= dailies.over_everywhere(cast(dt.date, game.date)) and not game.is_repair
    return show(DailyAttempt, game, game_id=game.id, solved=bool(game.done), late=late, repair=game.is_repair)
