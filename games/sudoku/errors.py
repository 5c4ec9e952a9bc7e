from core.http.problems import Conflict


class TooManyGames(Conflict):
    """The player has as many running games, or unstarted offline ones, as `/rules` allows. Finish or give up some."""


class MoveLimit(Conflict):
    """The game's log cannot hold this batch. A lone `give_up` is still taken."""


class MovesLost(Conflict):
    """The log lacks the move `after`: the server was restored from a backup. Send all this device's moves again."""


class GameNotEnded(Conflict):
    """A game has a review once it has ended."""


class PuzzleInPlay(Conflict):
    """This would give away digits of a puzzle that you have in play: in a running game, or in a race that goes on."""


class GameOver(Conflict):
    """The game has ended."""


class WrongLevel(Conflict):
    """The game is at another level."""


class CollisionUnresolved(Conflict):
    """Resolve the collision first."""


class JokerNotAvailable(Conflict):
    """The game's rule set does not offer this joker. A campaign never has a coach."""


class NotEnoughPoints(Conflict):
    """A joker must leave at least one point."""


class NotEnoughItems(Conflict):
    """This takes an item, and the wallet has none."""


class CellGiven(Conflict):
    """This cell is a given."""


class GameStarted(Conflict):
    """Only an offline game with no move can be deleted, and no daily or pack game. Give up any other."""


class GameAtTable(Conflict):
    """A race runs on the server's clock, so its games cannot turn offline."""


class NoLives(Conflict):
    """The last life is gone. Buy `revive`, or give up."""


class RepairNotAvailable(Conflict):
    """The rule set sells no repair, the date lies more than seven days back, or it counts for the streak already."""
