"""States, actions and choices as JSON documents. The types here become the API's OpenAPI components."""

from collections.abc import Iterable
from typing import Annotated, Literal, NotRequired, cast

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from games.dominoes.board import Board
from games.dominoes.state import Action, EndReason, Phase, State
from games.dominoes.turns import nameable

Number = Annotated[int, Field(ge=1, le=9)]
Cell = Annotated[int, Field(ge=0, le=80)]
WireStone = Annotated[list[Number], Field(min_length=2, max_length=2, description="A stone: `[low, high]`.")]
WireCells = Annotated[
    list[Cell], Field(min_length=2, max_length=2, description="The low number's cell, then the high number's.")
]
WireDice = Annotated[list[Number], Field(min_length=3, max_length=3)]


class DominoTile(TypedDict):
    """A tile, and the seat that has caught it."""

    number: Number
    cell: Cell
    owner: int | None


class DominoLaidStone(TypedDict):
    """A stone on the board."""

    stone: WireStone
    cells: WireCells


class DominoState(TypedDict):
    """A game of SUch DOch KUrz. Nothing is hidden: hands are open."""

    tiles: list[DominoTile]
    stones: list[DominoLaidStone]
    hands: list[list[WireStone]]
    marked: Annotated[WireStone | None, Field(description="The stone last placed or moved.")]
    turn: int
    phase: Phase
    chosen: Annotated[WireStone | None, Field(description="The stone named for the last roll.")]
    dice: Annotated[WireDice | None, Field(description="The last roll.")]
    playable: Annotated[list[WireStone], Field(description="What this roll still allows, whether or not it fits.")]
    must_place: Annotated[bool, Field(description="The named stone is playable and fits somewhere.")]
    extra_roll: Annotated[bool, Field(description="The current or coming roll was earned by a double hit.")]
    progress: Annotated[bool, Field(description="In this turn a stone has left the hand or a tile was caught.")]
    idle_turns: Annotated[int, Field(description="Turns in a row without progress. Ten per seat are a stalemate.")]
    resigned: list[int]
    winners: list[int]
    end_reason: EndReason | None


class DominoRoll(TypedDict):
    """Name a stone and throw the dice. `stone` is null only if none may be named."""

    type: Literal["roll"]
    stone: NotRequired[WireStone | None]


class DominoPlace(TypedDict):
    """Place a stone from the hand, or move one that lies on the board."""

    type: Literal["place"]
    stone: WireStone
    cells: WireCells


class DominoEndRoll(TypedDict):
    """Leave the rest of the roll unplayed."""

    type: Literal["end_roll"]


class DominoResign(TypedDict):
    """Leave the game, in turn or not."""

    type: Literal["resign"]


DominoAction = Annotated[DominoRoll | DominoPlace | DominoEndRoll | DominoResign, Field(discriminator="type")]


class DominoPlacements(TypedDict):
    """Every legal way to place or move one playable stone. `cells` is empty if it fits nowhere now."""

    stone: WireStone
    cells: list[WireCells]


class DominoChoices(TypedDict):
    """Everything that the seat in turn may do, apart from resigning."""

    nameable: Annotated[list[WireStone], Field(description="The stones that may be named for the roll.")]
    may_roll_without_stone: bool
    may_end_roll: bool
    placements: list[DominoPlacements]


_STATE = TypeAdapter(State)
_ACTION = TypeAdapter[Action](Annotated[Action, Field(discriminator="type")])


def to_wire(state: State) -> DominoState:
    """States are stored in this form, so give a new field of `State` a default."""
    document = _STATE.dump_python(state, mode="json")
    document["tiles"] = [tile._asdict() for tile in state.tiles]
    document["stones"] = [{"stone": stone, "cells": cells} for stone, cells in document["stones"]]
    return cast(DominoState, document)


def from_wire(document: DominoState) -> State:
    return _STATE.validate_python(document)


def action_to_wire(action: Action) -> DominoAction:
    return cast(DominoAction, _ACTION.dump_python(action, mode="json"))


def action_from_wire(document: DominoAction) -> Action:
    return _ACTION.validate_python(document)


def choices(state: State) -> DominoChoices:
    rolling = state.phase == "roll"
    stones = nameable(state.hand, state.marked) if rolling else []
    board = Board.of(state)
    return {
        "nameable": _lists(stones),
        "may_roll_without_stone": rolling and not stones,
        "may_end_roll": state.phase == "place" and not state.must_place,
        "placements": [{"stone": list(stone), "cells": _lists(board.placements(stone))} for stone in state.playable],
    }


def _lists(pairs: Iterable[tuple[int, int]]) -> list[list[int]]:
    return [list(pair) for pair in pairs]
