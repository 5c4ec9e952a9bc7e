"""A game of Sudoku, its log, and what the feed of changes keeps."""

import uuid
from datetime import datetime, timedelta
from functools import cached_property
from typing import Literal, cast

from django.db import models
from django.utils import timezone

from accounts.models import User
from core import documents
from games.sudoku import limits, rulesets, small_board
from games.sudoku.rules.state import Board, CompletedLevel, EndReason, Mode, Setup, State, Status
from puzzles.identity import DealtPuzzle
from puzzles.models import variant_field

GameMode = Literal[Mode, "pack"]
"""To the rules, a pack's game is a `single` one."""
UnrankedReason = Literal[
    "chosen_puzzle", "seen_before", "too_fast", "table", "late", "staff", "early", "offline", "assisted", "implausible"
]

MILLISECOND = timedelta(milliseconds=1)
UNSTARTED = models.Q(offline=True, version=0)
"""An offline game that waits in its player's stock."""
UNTALLIED = (
    models.Q(tallied_level=None)
    | models.Q(tallied_level__gt=0, level__gt=models.F("tallied_level"))
    | models.Q(tallied_end=False, ended_at__isnull=False)
)
"""A game that has begun, come to another level or ended since the insights last counted it."""


class Game(models.Model):
    """A game of Sudoku. The log is the truth, and the fields from `version` to `as_of` are its cache."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(
        User, models.CASCADE, null=True, db_index=False, related_name="games", help_text="Null for a computer."
    )
    request = models.JSONField(default=dict, help_text="The fields with which it was created, as sent.")
    mode = models.CharField(max_length=10)
    variant = variant_field()
    offline = models.BooleanField(default=False)
    date = models.DateField(null=True)
    is_attempt = models.BooleanField(
        default=False, help_text="Whether it is the player's first go at a daily or pack puzzle."
    )
    pack_id = models.UUIDField(null=True)
    pack_index = models.SmallIntegerField(null=True)
    table_id = models.UUIDField(null=True)
    rules_version = models.PositiveSmallIntegerField()
    puzzles = models.JSONField(help_text="Each level's puzzle, with its solution.")
    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True, help_text="When it began, if that was before the server knew it.")
    online_moves = models.IntegerField(null=True, help_text="Its version when it was turned offline.")

    version = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=10)
    end_reason = models.CharField(max_length=20, null=True)
    level = models.PositiveSmallIntegerField()
    board = models.JSONField()
    points = models.PositiveIntegerField()
    done = models.JSONField(help_text="[points, elapsed_ms] for each completed level.")
    score = models.PositiveIntegerField(default=0)
    speed_bonus = models.PositiveIntegerField(default=0)
    elapsed_ms = models.PositiveBigIntegerField(default=0)
    as_of = models.DateTimeField()

    ended_at = models.DateTimeField(null=True)
    unranked_reason = models.CharField(
        max_length=20, null=True, help_text="Why the game is unranked. Staff cannot override it."
    )
    struck = models.BooleanField(default=False, help_text="Staff took this game off the leaderboards.")
    player_struck = models.BooleanField(default=False, help_text="Staff took its player off them.")
    change_stamp = models.BigIntegerField(null=True, help_text="Any change sets it to null; see `changes`.")
    packed = models.BooleanField(default=False, db_default=False, help_text="Whether its log is a `PackedLog`.")
    untimed = models.BooleanField(db_default=True, help_text="Whether one of its puzzles lacks its expected time.")
    faster_than = models.PositiveSmallIntegerField(null=True, help_text="Per cent of the other solves, at its end.")
    tallied_level = models.PositiveSmallIntegerField(null=True, help_text="The insights' last; 0 while it is stocked.")
    tallied_end = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user", "date", "variant", "level"],
                condition=models.Q(is_attempt=True),
                name="one_daily_attempt",
            ),
            models.UniqueConstraint(
                fields=["user", "pack_id", "pack_index"],
                condition=models.Q(is_attempt=True, pack_id__isnull=False),
                name="one_first_pack_attempt",
            ),
        ]
        indexes = [
            models.Index(fields=["user", "created_at", "id"], name="game_history"),
            models.Index(fields=["user", "change_stamp"], name="game_changes"),
            models.Index(fields=["user"], condition=models.Q(ended_at=None), name="game_running"),
            models.Index(fields=["user", "ended_at"], condition=models.Q(ended_at__isnull=False), name="game_ended"),
            models.Index(
                fields=["ended_at"], condition=models.Q(ended_at__isnull=False, packed=False), name="game_unpacked"
            ),
            models.Index(fields=["id"], condition=models.Q(untimed=True), name="game_untimed"),
            models.Index(fields=["created_at"], condition=UNTALLIED, name="game_untallied"),
            models.Index(
                fields=["created_at"], condition=models.Q(unranked_reason="implausible"), name="game_implausible"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.mode.capitalize()} game {self.id}"

    @cached_property
    def setup(self) -> Setup:
        puzzles = tuple(map(DealtPuzzle.load, self.puzzles))
        return Setup(
            "single" if self.mode == "pack" else cast(Mode, self.mode), puzzles, rulesets.version(self.rules_version)
        )

    @property
    def state(self) -> State:
        board = small_board.widen(self.board) if self.packed else self.board
        return State(
            self.level,
            Board(**board | {"collisions": tuple(board.get("collisions", ()))}, points=self.points),
            tuple(CompletedLevel(*level) for level in self.done),
            cast(Status, self.status),
            cast("EndReason | None", self.end_reason),
            self.speed_bonus,
        )

    @state.setter
    def state(self, state: State) -> None:
        board = state.board
        self.board = documents.dump(board) | {"collisions": list(board.collisions)}
        del self.board["points"]  # They have a column, whose constraint keeps them from going negative.
        self.level, self.points, self.score, self.speed_bonus = (
            state.level,
            board.points,
            state.score,
            state.speed_bonus,
        )
        self.done = [[level.points, level.elapsed_ms] for level in state.done]
        self.status, self.end_reason = state.status, state.end_reason

    @property
    def began_at(self) -> datetime:
        return self.started_at or self.created_at

    @property
    def reached(self) -> list[DealtPuzzle]:
        return [puzzle for puzzle in self.setup.puzzles if puzzle.level <= self.level]

    @property
    def shown(self) -> list[DealtPuzzle]:
        """The puzzles whose givens the player has had."""
        return list(self.setup.puzzles) if self.offline else self.reached

    @property
    def why_unranked(self) -> UnrankedReason | None:
        if (self.struck or self.player_struck) and self.unranked_reason in (None, "implausible"):
            return "staff"
        return cast("UnrankedReason | None", self.unranked_reason)

    @property
    def is_repair(self) -> bool:
        return bool(self.request.get("repair"))

    @property
    def may_be_copy(self) -> bool:
        """Whether the player may have another game on its puzzle."""
        return self.unranked_reason in ("chosen_puzzle", "seen_before")

    @property
    def clock_runs(self) -> bool:
        """Whether the server counts time for it. An offline game's clock is the client's."""
        if self.status == "paused" and not self.offline:
            return bool(self.board.get("pauses", 0) > limits.FREE_PAUSES)
        return self.status == "active" and not self.offline

    def clock(self, now: datetime) -> tuple[int, datetime]:
        """The playing time, and the moment at which it holds."""
        if not self.clock_runs:
            return self.elapsed_ms, self.as_of
        passed = max(0, (now - self.as_of) // MILLISECOND)  # Another machine's clock may be ahead of ours.
        return self.elapsed_ms + passed, self.as_of + passed * MILLISECOND


class LoggedMove(models.Model):
    """One move of a game, with its result. Only `games.sudoku.log` uses this table."""

    pk = models.CompositePrimaryKey("game_id", "seq")
    game = models.ForeignKey(Game, models.CASCADE, db_index=False, related_name="log")
    seq = models.PositiveIntegerField()
    move_id = models.UUIDField()
    type = models.CharField(max_length=10)
    level = models.PositiveSmallIntegerField()
    cell = models.PositiveSmallIntegerField(null=True)
    digit = models.PositiveSmallIntegerField(null=True)
    on = models.BooleanField(null=True)
    joker = models.CharField(max_length=10, null=True)
    sent_elapsed_ms = models.PositiveBigIntegerField(null=True)
    code = models.CharField(max_length=30, null=True)
    cost = models.PositiveIntegerField()
    elapsed_ms = models.PositiveBigIntegerField()
    display = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "move_id"], name="one_seq_per_move")]


class PackedLog(models.Model):
    """All the moves of an ended game, in place of its `LoggedMove` rows. Only `games.sudoku.log` uses this table."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    data = models.BinaryField()


class DeletedGame(models.Model):
    """What is left of a discarded game: the feed names it, and a late copy of its request cannot bring it back."""

    id = models.UUIDField(primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, db_index=False, related_name="deleted_games")
    deleted_at = models.DateTimeField(default=timezone.now)
    change_stamp = models.BigIntegerField(null=True)

    class Meta:
        indexes = [models.Index(fields=["user", "change_stamp"], name="deleted_game_changes")]


class FeedReader(models.Model):
    """How far one chain of cursors has come in a player's feed. See `changes`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(User, models.CASCADE, related_name="feed_readers")
    stamp = models.BigIntegerField()
    read_at = models.DateTimeField(default=timezone.now)


class Summary(models.Model):
    """What a player's tables, and games of a variant, add up to until `through`. `players.stats` keeps it."""

    pk = models.CompositePrimaryKey("user_id", "variant")
    user = models.ForeignKey(User, models.CASCADE, db_index=False, related_name="+")
    variant = variant_field()
    through = models.DateTimeField()
    basis = models.JSONField(help_text="What else it depends on. If that has changed, it is made anew.")
    sums = models.JSONField()
