from typing_extensions import TypedDict

from core.http.problems import Conflict, Problem
from games.sudoku.errors import GameOver
from games.tables.models import Status


class TooManyTables(Conflict):
    """The player sits at as many waiting and playing tables as are allowed. Leave one."""


class NotHost(Problem):
    """Only the table's host may do this."""

    status = 403


class NotFriends(Problem):
    """Only friends can be invited. Anyone else needs the table's code."""

    status = 403


class RemovedFromTable(Problem):
    """The host has removed this player from the table. Only the host's invitation lets them back in."""

    status = 403


class TableFull(Conflict):
    """Every seat is taken."""


class CarriedTableStatus(TypedDict):
    table_status: Status


class TableStarted(Conflict):
    """The table has started, or has ended. `table_status` says which."""

    members = CarriedTableStatus


class TableNotStarted(Conflict):
    """The host has not started the table yet."""


class TableNotEnded(Conflict):
    """A table has a rematch once it has ended."""


class NotEnoughPlayers(Conflict):
    """A game needs two players who are present. Wait for a friend, or seat a computer."""


class WrongGame(Conflict):
    """Actions are for dominoes. A race is played through `/games/{my_game_id}/moves`."""


class DominoRefusal(Conflict):
    """The base of the errors whose `code` is a refusal of the domino rules."""


class AlreadyResigned(DominoRefusal):
    """You have resigned."""


class NotYourTurn(DominoRefusal):
    """It is another seat's turn."""


class WrongPhase(DominoRefusal):
    """Phase `roll` takes a `roll`, and phase `place` takes a `place` or an `end_roll`."""


class StoneRequired(DominoRefusal):
    """You hold a stone that may be named, so you must name one."""


class StoneNotInHand(DominoRefusal):
    """That stone is not in your hand. A stone is written `[low, high]`."""


class DoRule(DominoRefusal):
    """The named stone must share a number with the marked one."""


class StoneNotPlayable(DominoRefusal):
    """This roll does not allow that stone. A stone is written `[low, high]`."""


class CellsNotAdjacent(DominoRefusal):
    """A stone covers two cells that share an edge."""


class CellOccupied(DominoRefusal):
    """One of the cells holds a tile or another stone."""


class StoneNotMoved(DominoRefusal):
    """A moved stone must end up on other cells, or turned round."""


class SudokuRule(DominoRefusal):
    """A number would stand twice in a row, column or box."""


class MustPlaceStone(DominoRefusal):
    """The named stone fits, so you must place it."""


REFUSED: dict[str, type[Conflict]] = {
    GameOver.code: GameOver,
    **{one.code: one for one in DominoRefusal.__subclasses__()},
}
