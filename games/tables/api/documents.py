"""Tables as a player sees them. Nothing here reads a race's games, so no digit can reach another player."""

from accounts.schemas import player
from core.http.rows import show
from core.streams.links import events_url
from games.tables.api import answers
from games.tables.models import Seat, Table
from games.tables.registry import game_of
from games.viewer import Viewer


def table(table: Table, viewer: Viewer) -> answers.Table:
    mine = table.seat_of(viewer.user_id)
    return show(
        answers.Table,
        table,
        **game_of(table).document(table, mine)._asdict(),
        variant=table.sudoku_variant,
        options=show(answers.TableOptions, table),
        my_seat=mine.number if mine else None,
        my_game_id=mine.game_id if mine else None,
        events_url=events_url(viewer.origin, "tables", table.id, viewer.token_id),
        seats=[seat(one) for one in table.seats],
    )


def seat(seat: Seat) -> answers.TableSeat:
    return show(
        answers.TableSeat,
        seat,
        seat=seat.number,
        user=player(seat.user) if seat.user else None,
        present=seat.present and not (seat.free or seat.left),
        right_digits=seat.right_digits if seat.place else None,
    )
