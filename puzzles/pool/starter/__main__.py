"""`python -m puzzles.pool.starter [VARIANT …]` remakes starter sets. Classic's has paths and examples too."""

import sys

from puzzles.engine.factory import generate, stored_path
from puzzles.engine.levels import LEVELS, PATTERN_LEVEL, PRACTICABLE
from puzzles.engine.symmetry import Symmetry
from puzzles.general import factory as general
from puzzles.layouts.variants import CLASSIC, VARIANTS, Variant
from puzzles.pool import starter
from puzzles.pool.starter import DAILIES_PER_LEVEL, PER_LEVEL, PER_TECHNIQUE, PER_VARIANT_LEVEL, SEED, examples


def remake(variant: Variant) -> None:
    made = (one for level in variant.levels for one in general.generate(variant, level, PER_VARIANT_LEVEL, SEED))
    starter.save(variant.name, made)


def remake_classic() -> None:
    for level in LEVELS:
        starter.save(f"level-{level}", generate(level, PER_LEVEL, SEED))
    dailies = [one for level in LEVELS for one in generate(level, DAILIES_PER_LEVEL, SEED, Symmetry.ROTATIONAL)]
    starter.save("dailies", dailies)
    practice = [one for name in PRACTICABLE for one in generate(None, PER_TECHNIQUE, SEED, technique=name)]
    starter.save("practice", practice)
    paths = {puzzle: stored_path(puzzle.givens) for puzzle in (*starter.load(), *dailies, *practice)}
    starter.pack("paths", {puzzle.givens: path for puzzle, path in paths.items() if puzzle.level > PATTERN_LEVEL})
    examples.save((puzzle.givens, path) for puzzle, path in paths.items())


if __name__ == "__main__":
    for name in sys.argv[1:] or VARIANTS:
        remake_classic() if name == CLASSIC else remake(VARIANTS[name])
