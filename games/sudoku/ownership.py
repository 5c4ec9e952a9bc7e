"""What happens to a player's games when staff strike them, or a guest is merged into an account."""

from collections import defaultdict
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast

from accounts.models import User
from core.http.problems import or_404
from games.sudoku import log, replay
from games.sudoku.models import MILLISECOND, Game, Summary
from puzzles.pool import seen
from scoring import results

MOST_SEARCHED = 20


@transaction.atomic
def strike_game(game_id: UUID, *, struck: bool) -> tuple[Game, bool]:
    """The game, and whether it was struck before. An `implausible` one counts as struck, and can be restored."""
    game = or_404(Game.objects.select_for_update(no_key=True).filter(id=game_id).first(), "There is no such game.")
    suspected = game.unranked_reason == "implausible"
    before, game.struck, game.change_stamp = game.struck or suspected, struck, None
    if suspected and not struck:
        game.unranked_reason = None
        Summary.objects.filter(user=game.user).delete()  # Its time counts in the statistics from now on.
    game.save(update_fields=["struck", "unranked_reason", "change_stamp"])
    results.set_counted([game.id], counted=game.why_unranked is None)
    return game, before


def follow_player(user: User) -> None:
    """Make the games and results of a locked user follow `user.listed`."""
    games = Game.objects.filter(user=user, player_struck=user.listed)
    affected = [game.id for game in _locked(games) if not game.struck and not game.unranked_reason]
    games.update(player_struck=not user.listed, change_stamp=None)
    results.set_counted(affected, counted=user.listed)


def merge(*, guest: User, account: User) -> list[UUID]:
    """Give the account the guest's games, results and seen puzzles. Both users are locked, and so are their tables.

    Of two games on one puzzle, only one stays ranked and counts as the daily or first pack attempt: a solved one, or
    else the earlier, unless it was only opened. But no game stays ranked whose digits the other may have given away.
    Returns the games that lose a place on the leaderboards by that.
    """
    discarded = guest.deleted_games.update(user=account, change_stamp=None)
    if not discarded and not guest.games.exists():  # The usual sign-in, which need not lock the account's games.
        return []
    both = Game.objects.filter(Q(user=guest) | Q(id__in=_rivals(guest, account)))
    games = _locked(both)
    only_opened, spoiled = set(both.filter(log.is_only_opened()).values_list("id", flat=True)), _spoiled(games)

    def precedence(game: Game) -> tuple[object, ...]:
        is_early = game.unranked_reason == "early"
        return game.id in spoiled, is_early, game.end_reason != "completed", game.id in only_opened, game.created_at

    games.sort(key=precedence)
    first_owner: dict[UUID, UUID | None] = {}
    attempts: set[tuple[object, ...]] = set()
    repeats, second_attempts = [], []
    for game in games:
        owners = {first_owner.setdefault(puzzle.key, game.user_id) for puzzle in game.shown}
        attempt_at = (game.date, game.variant, game.level, game.pack_id, game.pack_index)
        second_attempt = game.is_attempt and attempt_at in attempts
        if second_attempt:
            second_attempts.append(game.id)
        elif game.is_attempt:
            attempts.add(attempt_at)
        # A running copy must become `seen_before`, or jokers bought in it would be free ones for the game that stands.
        running_copy = game.ended_at is None and game.unranked_reason in ("early", "late", "offline", "assisted")
        is_repeat = second_attempt or game.id in spoiled or owners != {game.user_id}
        if is_repeat and (running_copy or game.unranked_reason in (None, "implausible")):
            repeats.append(game.id)
    Game.objects.filter(id__in=repeats).update(unranked_reason="seen_before", change_stamp=None)
    Game.objects.filter(id__in=second_attempts).update(is_attempt=False, change_stamp=None)

    guests = Game.objects.filter(user=guest)
    if not guest.listed:  # Signing in does not undo what staff did.
        guests.update(struck=True)
    struck_now = [] if account.listed else [game.id for game in games if game.user_id == guest.id]
    guests.update(user=account, player_struck=not account.listed, change_stamp=None)
    seen.merge(guest_id=guest.id, account_id=account.id)
    results.merge(guest_id=guest.id, account_id=account.id, uncount=repeats + struck_now)
    return [game.id for game in games if game.id in repeats and game.ended_at and game.score and not game.why_unranked]


def _rivals(guest: User, account: User) -> list[UUID]:
    """At least those of the account's games that have a puzzle, a date or a pack in common with one of the guest's."""
    own = list(guest.games.defer("board", "request"))
    solutions = {puzzle.key: puzzle.solution for game in own for puzzle in game.shown}
    shared = seen.among(account.id, solutions)
    games = account.games.alias(text=Cast("puzzles", TextField()))
    if len(shared) > MOST_SEARCHED:
        return list(games.values_list("id", flat=True))
    attempts = games.filter(is_attempt=True)
    queries = [
        attempts.filter(date__in={game.date for game in own if game.date}),
        attempts.filter(pack_id__in={game.pack_id for game in own if game.pack_id}),
        *(games.filter(text__contains=solutions[key]) for key in shared),
    ]
    return [id for query in queries for id in query.values_list("id", flat=True)]


def _spoiled(games: list[Game]) -> set[UUID]:
    """Those that had not ended when the other user's game on their puzzle gave digits away."""
    by_puzzle = defaultdict(list)
    for game in games:
        for puzzle in game.shown:
            by_puzzle[puzzle.key].append(game)
    spoiled: set[UUID] = set()
    for copies in by_puzzle.values():
        if len({game.user_id for game in copies}) > 1:
            for other in copies:
                if since := _gave_away_at(other):
                    rivals = (game for game in copies if game.user_id != other.user_id)
                    spoiled |= {game.id for game in rivals if game.ended_at is None or game.ended_at > since}
    return spoiled


def _gave_away_at(game: Game) -> datetime | None:
    """The earliest moment at which it can have sold a joker or shown a mistake. Once ended, it shows its solution."""
    for step in replay.replay(game, log.read(game)):
        if step.outcome.display is not None or "mistake" in step.outcome.charges:
            return game.began_at + step.entry.elapsed_ms * MILLISECOND
    return game.ended_at


def lock_all(user: User) -> None:
    """Wait for the moves under way in a locked user's games, and hold off any more."""
    list(Game.objects.filter(user=user).select_for_update().order_by("id").values_list("id"))


def lock_running(*users: User) -> None:
    """The same for their running games alone, which are all that can spend."""
    running = Game.objects.filter(user__in=users, ended_at=None)
    list(running.select_for_update(no_key=True).order_by("id").values_list("id"))


def _locked(games: QuerySet[Game]) -> list[Game]:
    return list(games.select_for_update(no_key=True).order_by("id").defer("board", "request"))
