"""The techniques, against houses, rules and which cells see each other. None needs the solution to be the only one."""

from puzzles.engine.primitives import Words, count, lowest, words
from puzzles.general.board import (
    CANDIDATES,
    CELL,
    COVERS,
    DIGITS,
    FILLED,
    LOOKED_AT,
    PATTERN,
    PATTERN_COUNT,
    REMOVAL_COUNT,
    RULE,
    add,
    add_positions,
    begin,
    eliminate,
)
from puzzles.general.narrowing import narrow
from puzzles.general.shape import (
    CELLS,
    COUNT,
    DISTINCT,
    HOUSE_COUNT,
    KIND,
    MEMBERS,
    MOST_MEMBERS,
    PEERS,
    RULE_COUNT,
    SIZE,
    SUM,
    TECHNIQUE,
    house_at,
    is_single,
    rule_at,
    sees,
)
from puzzles.general.techniques import (
    CAGE_POINTING,
    CONSTRAINT,
    FISH,
    HIDDEN_SINGLE,
    LAST_IN_SUM,
    NAKED,
    NAKED_SINGLE,
    POINTING,
    RATINGS,
    SEARCH_ONLY,
    SET_KINDS,
    SET_SIZES,
    XY_WING,
    XYZ_WING,
)


def find_step(shape: Words, board: Words, finding: Words, first: int, ceiling: int) -> bool:
    """Find the easiest step among the techniques from `first` on that are rated up to `ceiling`."""
    for technique in range(first, SEARCH_ONLY):
        if RATINGS[technique] > ceiling:
            break
        if technique == HIDDEN_SINGLE:
            found = _hidden_single(shape, board, finding)
        elif technique == NAKED_SINGLE:
            found = _naked_single(shape, board, finding)
        elif technique == POINTING:
            found = _pointing(shape, board, finding)
        elif technique == CAGE_POINTING:
            found = _cage_pointing(shape, board, finding)
        elif SET_KINDS[technique] == FISH:
            found = _fish(shape, board, finding, technique)
        elif SET_SIZES[technique]:
            found = _subset(shape, board, finding, technique)
        elif XY_WING <= technique <= XYZ_WING:
            found = _wing(shape, board, finding, technique)
        else:
            found = _by_rule(shape, board, finding, technique)
        if found:
            return True
    return False


def lone_digits(shape: Words, board: Words, house: Words) -> int:
    """Those that have one place left in the house."""
    once = twice = 0
    for position in range(shape[SIZE]):
        digits = board[CANDIDATES + house[position]]
        twice |= once & digits
        once |= digits
    return once & ~twice


def places_of(shape: Words, board: Words, house: Words, digit: int) -> int:
    """The positions in which a digit, given as a bit, may stand."""
    positions = 0
    for position in range(shape[SIZE]):
        positions |= (board[CANDIDATES + house[position]] & digit != 0) << position
    return positions


def _hidden_single(shape: Words, board: Words, finding: Words) -> bool:
    for index in range(shape[HOUSE_COUNT]):
        house = house_at(shape, index)
        lone = lone_digits(shape, board, house)
        if lone:
            begin(finding, HIDDEN_SINGLE, lone & -lone, 1 << index)
            finding[CELL] = house[lowest(places_of(shape, board, house, lone & -lone))]
            return True
    return False


def _naked_single(shape: Words, board: Words, finding: Words) -> bool:
    for cell in range(shape[CELLS]):
        if is_single(board[CANDIDATES + cell]):
            begin(finding, NAKED_SINGLE, board[CANDIDATES + cell], 0)
            finding[CELL] = cell
            return True
    return False


def _gather(board: Words, rule: Words, masks: Words) -> int:
    """Write the digits that each of the rule's cells has or may have. Returns a bit for each cell that is empty."""
    empty = 0
    for index in range(rule[COUNT]):
        cell = rule[MEMBERS + index]
        masks[index] = board[CANDIDATES + cell] | board[FILLED + cell]
        empty |= (board[FILLED + cell] == 0) << index
    return empty


def _by_rule(shape: Words, board: Words, finding: Words, technique: int) -> bool:
    """A rule that leaves one of its cells fewer digits. The last empty cell of a sum gets its digit at once."""
    masks, wanted = words(MOST_MEMBERS), CONSTRAINT if technique == LAST_IN_SUM else technique
    for index in range(shape[RULE_COUNT]):
        rule = rule_at(shape, index)
        if rule[TECHNIQUE] != wanted:
            continue
        empty, candidates = _gather(board, rule, masks), 0
        is_last = rule[KIND] == SUM and is_single(empty)
        if technique == LAST_IN_SUM and not is_last:
            continue
        for member in range(rule[COUNT]):
            candidates += count(board[CANDIDATES + rule[MEMBERS + member]])
        if not empty or candidates == board[LOOKED_AT + index]:
            continue
        narrow(shape, rule, masks)
        begin(finding, technique, 0, 0)
        finding[RULE] = index
        if is_last:
            finding[CELL], finding[DIGITS] = rule[MEMBERS + lowest(empty)], masks[lowest(empty)]
            return True
        for member in range(rule[COUNT]):
            eliminate(board, finding, rule[MEMBERS + member], ~masks[member])
        if finding[REMOVAL_COUNT]:
            return True
        board[LOOKED_AT + index] = candidates
    return False


def _confine(shape: Words, board: Words, finding: Words, skipped: int) -> bool:
    """One of the pattern's cells, after the first `skipped`, holds the digit. So no cell that sees them all does."""
    first = finding[PATTERN + skipped]
    for at in range(shape[shape[PEERS] + first], shape[shape[PEERS] + first + 1]):
        if board[CANDIDATES + shape[at]] & finding[DIGITS]:
            index = skipped + 1
            while index < finding[PATTERN_COUNT] and sees(shape, shape[at], finding[PATTERN + index]):
                index += 1
            if index == finding[PATTERN_COUNT]:
                eliminate(board, finding, shape[at], finding[DIGITS])
    return finding[REMOVAL_COUNT] > 0


def _by_digit(shape: Words, board: Words, house: Words, places: Words) -> None:
    """Write each digit's positions in the house."""
    for digit in range(shape[SIZE]):
        places[digit] = 0
    for position in range(shape[SIZE]):
        digits = board[CANDIDATES + house[position]]
        while digits:
            places[lowest(digits)] |= 1 << position
            digits &= digits - 1


def _pointing(shape: Words, board: Words, finding: Words) -> bool:
    places = words(16)
    for index in range(shape[HOUSE_COUNT]):
        _by_digit(shape, board, house_at(shape, index), places)
        for digit in range(shape[SIZE]):
            if 1 < count(places[digit]) <= 5:
                begin(finding, POINTING, 1 << digit, 1 << index)
                add_positions(finding, house_at(shape, index), places[digit])
                if _confine(shape, board, finding, 0):
                    return True
    return False


def _cage_pointing(shape: Words, board: Words, finding: Words) -> bool:
    """A digit that every combination of a cage has."""
    masks = words(MOST_MEMBERS)
    for index in range(shape[RULE_COUNT]):
        rule = rule_at(shape, index)
        if rule[TECHNIQUE] != CONSTRAINT or not rule[DISTINCT]:
            continue
        _gather(board, rule, masks)
        required = narrow(shape, rule, masks)
        while required:
            begin(finding, CAGE_POINTING, required & -required, 0)
            finding[RULE] = index
            for member in range(rule[COUNT]):
                if board[CANDIDATES + rule[MEMBERS + member]] & finding[DIGITS]:
                    add(finding, rule[MEMBERS + member])
            if finding[PATTERN_COUNT] and _confine(shape, board, finding, 0):
                return True
            required &= required - 1
    return False


def _locked_set(masks: Words, length: int, wanted: int) -> int:
    """`wanted` of the masks that have only so many bits between them, of which another mask has one too.

    Returns a bit for each of those masks, and above those their bits; or 0.
    """
    chosen, unions, depth, index = words(5), words(5), 0, 0
    unions[0] = 0
    while index < length or depth:
        if index == length:
            depth -= 1
            index = chosen[depth]
        elif masks[index] and count((unions[depth] >> 16) | masks[index]) <= wanted:
            both = unions[depth] | masks[index] << 16 | 1 << index
            if depth + 1 < wanted:
                chosen[depth], unions[depth + 1] = index, both
                depth += 1
            else:
                for other in range(length):
                    if masks[other] & both >> 16 and not both >> other & 1:
                        return both
        index += 1
    return 0


def _subset(shape: Words, board: Words, finding: Words, technique: int) -> bool:
    """Some cells of a house have only as many digits (naked), or some digits only as many cells (hidden)."""
    masks, size, is_naked = words(16), shape[SIZE], SET_KINDS[technique] == NAKED
    for index in range(shape[HOUSE_COUNT]):
        house = house_at(shape, index)
        if is_naked:
            for position in range(size):
                masks[position] = board[CANDIDATES + house[position]]
        else:
            _by_digit(shape, board, house, masks)
        both = _locked_set(masks, size, SET_SIZES[technique])
        if both:
            positions, digits = (both & 0xFFFF, both >> 16) if is_naked else (both >> 16, both & 0xFFFF)
            begin(finding, technique, digits, 1 << index)
            add_positions(finding, house, positions)
            for position in range(size):
                eliminate(board, finding, house[position], ~digits if positions >> position & 1 else digits)
            return True
    return False


def _fish(shape: Words, board: Words, finding: Words, technique: int) -> bool:
    """In some rows a digit has only as many columns, or the other way round."""
    masks, size = words(16), shape[SIZE]
    for first in range(size, 3 * size, size):
        for digit in range(size):
            for line in range(size):
                masks[line] = places_of(shape, board, house_at(shape, first + line), 1 << digit)
            both = _locked_set(masks, size, SET_SIZES[technique])
            if not both:
                continue
            begin(finding, technique, 1 << digit, (both & 0xFFFF) << first)
            finding[COVERS] = both >> 16 << 3 * size - first
            for line in range(size):
                house = house_at(shape, first + line)
                if both >> line & 1:
                    add_positions(finding, house, masks[line])
                for position in range(0 if both >> line & 1 else size):
                    eliminate(board, finding, house[position], (both >> 16 >> position & 1) << digit)
            return True
    return False


def _wing(shape: Words, board: Words, finding: Words, technique: int) -> bool:
    """A pivot sees two cells with two digits each. Whichever it takes, one of them has the digit that they share."""
    is_xy = technique == XY_WING
    for pivot in range(shape[CELLS]):
        own, end = board[CANDIDATES + pivot], shape[shape[PEERS] + pivot + 1]
        for at in range(shape[shape[PEERS] + pivot], end if count(own) == 3 - is_xy else 0):
            one = board[CANDIDATES + shape[at]]
            for later in range(at + 1, end if count(one) == 2 and count(one | own) == 3 else 0):
                other = board[CANDIDATES + shape[later]]
                shared = one & other
                if count(other) == 2 and is_single(shared) and (one ^ other if is_xy else one | other) == own:
                    begin(finding, technique, shared, 0)
                    add(finding, pivot)
                    add(finding, shape[at])
                    add(finding, shape[later])
                    if _confine(shape, board, finding, int(is_xy)):
                        return True
    return False
