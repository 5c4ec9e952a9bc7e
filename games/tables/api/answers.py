"""What the /tables routes answer."""

import datetime as dt
from uuid import UUID

from typing_extensions import TypedDict

from accounts.schemas import Player
from core.http.problems import Conflict
from games.dominoes.computer import Strength
from games.dominoes.wire import DominoAction, DominoChoices, DominoState, WireDice
from games.sudoku.rules.state import EndReason as GameEndReason
from games.tables.models import Actor, Decider, EndReason, Kind, Status


class TableOptions(TypedDict):
    """Every option, with its default filled in. A game ignores the other's."""

    public: bool
    grace_seconds: int
    turn_seconds: int
    enclosure: bool
    computer_speed: int


class TableSeat(TypedDict):
    """At a waiting table, a seat with neither `user` nor `computer` is free.

    `present` is false for a seat that is free or was left, while a rematch keeps it for someone who has not come,
    and while its player has gone from a running game. It stays false if the game ends meanwhile.

    `points` are a race's points, or the tiles caught. `filled`, `end_reason` and `elapsed_ms` tell of a race's game,
    the last two once it has ended. `place` is set when the table ends, and may be shared. A race's `right_digits`
    are told only then. `silent_turns` counts the domino turns in a row that a computer has played for this person.

    At a rated table, `rating` is the player's before the game, and `rating_change` is set when it ends. If the
    game turns out not to count, both are null from then on.
    """

    seat: int
    user: Player | None
    computer: Strength | None
    left: bool
    present: bool
    filled: int | None
    right_digits: int | None
    points: int | None
    end_reason: GameEndReason | None
    elapsed_ms: int | None
    place: int | None
    silent_turns: int
    rating: int | None
    rating_change: int | None


class Table(TypedDict):
    """A table as the caller sees it. `version` rises with every visible change.

    `deadline_at` is when a race ends, or the time of the person in turn. `state` is for dominoes, and `choices` only
    for the player in turn. The game is a stalemate when `state.idle_turns` reaches `stalemate_turns`. `ruleset` and
    `rules_version` are for a race. After its end, `decided_by` names the rule that put the first before the second.

    A `matched` table has no host, whatever `host_seat` says, and its `code` lets nobody in. While it waits,
    `deadline_at` is when a computer takes the free seat. If it ends with `moved_to`, the game is at that table.
    """

    id: UUID
    code: str
    game: Kind
    variant: str | None
    level: int | None
    ruleset: str | None
    rules_version: int | None
    options: TableOptions
    status: Status
    end_reason: EndReason | None
    decided_by: Decider | None
    version: int
    host_seat: int
    my_seat: int | None
    my_game_id: UUID | None
    created_at: dt.datetime
    started_at: dt.datetime | None
    ended_at: dt.datetime | None
    deadline_at: dt.datetime | None
    rematch_id: UUID | None
    matched: bool
    moved_to: UUID | None
    events_url: str
    seats: list[TableSeat]
    state: DominoState | None
    choices: DominoChoices | None
    stalemate_turns: int | None


class CarriedTable(TypedDict):
    table: Table


class TableVersionConflict(Conflict):
    """The table is not at this `version`. Nothing was applied; decide again on `table`."""

    code, members = "version_conflict", CarriedTable


class TableAction(TypedDict):
    """A logged action, with the dice of a roll. `version` is the table's first that shows it.

    `by` is `computer` also for a turn played for a silent person, and `server` when silence has resigned them.
    """

    id: UUID
    seq: int
    seat: int
    by: Actor
    action: DominoAction
    dice: WireDice | None
    version: int
    at: dt.datetime
