"""The stored ratings. Only a matched table of two people who saw it begin changes them, once, as it ends."""

from collections.abc import Collection
from uuid import UUID

from typing_extensions import TypedDict

from accounts.models import User
from core import sql
from games.tables import skill
from games.tables.models import Rating, Table
from games.tables.skill import Skill


class OwnRating(TypedDict):
    """A rating starts at 1500, and is `provisional` until it rests on ten games."""

    rating: int
    games: int
    provisional: bool


class Ratings(TypedDict):
    sudoku: OwnRating
    dominoes: OwnRating


def skill_of(user_id: UUID, game: str) -> Skill:
    return as_skill(sql.one(Rating, "user_id = %s AND game = %s", [user_id.hex, game]))


def of(user_id: UUID) -> Ratings:
    return of_many([user_id])[user_id]


def of_many(user_ids: Collection[UUID]) -> dict[UUID, Ratings]:
    stored = {(row.user_id, row.game): as_skill(row) for row in Rating.objects.filter(user_id__in=user_ids)}

    def one(user_id: UUID, game: str) -> OwnRating:
        own = stored.get((user_id, game), Skill())
        return {"rating": own.rating, "games": own.games, "provisional": own.provisional}

    return {id: {"sudoku": one(id, "sudoku"), "dominoes": one(id, "dominoes")} for id in user_ids}


def note_start(table: Table) -> None:
    """Make a matched table that is about to start a rated one, unless it has a computer. Beginning stores its seats."""
    people = {seat.user_id: seat for seat in table.seats if seat.user_id}
    if len(people) == len(table.seats):
        for user_id, seat in people.items():
            seat.rating, seat.saw_start = skill_of(user_id, table.game).rating, False


def settle(table: Table) -> None:
    """Count a locked, rated table that has just ended. A deleted opponent has the rating that their seat kept."""
    if not all(seat.saw_start for seat in table.seats):
        annul(table)
        return
    ids, new = sorted(seat.user_id for seat in table.seats if seat.user_id), Skill()._asdict()
    Rating.objects.bulk_create((Rating(user_id=id, game=table.game, **new) for id in ids), ignore_conflicts=True)
    locked = Rating.objects.select_for_update().filter(game=table.game, user_id__in=ids).order_by("user_id")
    stored = {row.user_id: as_skill(row) for row in locked}
    before = [stored[seat.user_id] if seat.user_id else Skill.of_rating(seat.rating or 0) for seat in table.seats]
    after = skill.after_game(before, [seat.place or 0 for seat in table.seats])
    for seat, old, now in zip(table.seats, before, after, strict=True):
        if seat.user_id:
            Rating.objects.filter(user_id=seat.user_id, game=table.game).update(**now._asdict())
            seat.rating, seat.rating_change = old.rating, now.rating - old.rating
            seat.save()


def annul(table: Table) -> None:
    """Make a locked table an unrated one, and take back what it has changed."""
    for seat in table.seats:
        if seat.user_id and seat.rating_change is not None:
            row = Rating.objects.select_for_update().get(user_id=seat.user_id, game=table.game)
            Rating.objects.filter(id=row.id).update(**skill.without_game(as_skill(row), seat.rating_change)._asdict())
        seat.rating = seat.rating_change = None
        seat.save()


def merge(*, guest: User, account: User) -> None:
    """The estimate that rests on more games stands, and the games of both count."""
    for row in Rating.objects.filter(user=guest):
        own = skill_of(account.id, row.game)
        kept = (as_skill(row) if row.games > own.games else own)._replace(games=own.games + row.games)
        Rating.objects.update_or_create(user=account, game=row.game, defaults=kept._asdict())


def as_skill(row: Rating | None) -> Skill:
    return Skill(row.mu, row.sigma, row.games) if row else Skill()
