"""The general engine's techniques, in the order in which it tries them. Kernels know each by its number."""

NO_SET, NAKED, HIDDEN, FISH = range(4)
_ROWS: list[tuple[str, int, int, int]] = []


def _add(name: str, tenths: int, set_kind: int = NO_SET, set_size: int = 0) -> int:
    _ROWS.append((name, tenths, set_kind, set_size))
    return len(_ROWS) - 1


HIDDEN_SINGLE = _add("hidden_single", 12)
LAST_IN_SUM = _add("last_in_sum", 17)
NAKED_SINGLE = _add("naked_single", 23)
CONSTRAINT = _add("constraint", 23)
HOUSE_SUM = _add("house_sum", 25)
POINTING = _add("pointing", 26)
CAGE_POINTING = _add("cage_pointing", 27)
NAKED_PAIR = _add("naked_pair", 30, NAKED, 2)
X_WING = _add("x_wing", 32, FISH, 2)
FEW_LEFTOVERS = _add("leftovers", 33)
HIDDEN_PAIR = _add("hidden_pair", 34, HIDDEN, 2)
SHORT_AREA_SUM = _add("area_sum", 35)
NAKED_TRIPLE = _add("naked_triple", 36, NAKED, 3)
SWORDFISH = _add("swordfish", 38, FISH, 3)
HIDDEN_TRIPLE = _add("hidden_triple", 40, HIDDEN, 3)
MANY_LEFTOVERS = _add("leftovers", 41)
XY_WING = _add("xy_wing", 42)
XYZ_WING = _add("xyz_wing", 44)
LONG_AREA_SUM = _add("area_sum", 45)
NAKED_QUAD = _add("naked_quad", 50, NAKED, 4)
JELLYFISH = _add("jellyfish", 52, FISH, 4)
HIDDEN_QUAD = _add("hidden_quad", 54, HIDDEN, 4)
SEARCH_ONLY = _add("search", 99)

NAMES, RATINGS, SET_KINDS, SET_SIZES = zip(*_ROWS, strict=True)
IN_A_LINE_RATING, TOP_RATING = 15, RATINGS[HIDDEN_QUAD]
