"""Takes the place of chance, so that the checker decides each draw."""

from __future__ import annotations

import random
import secrets
from random import Random
from typing import Callable, MutableSequence, Sequence, TypeVar

Option = TypeVar("Option")

# random() is drawn as one of these steps between 0 and 1.
FRACTIONS = range(10**6)


def load_dice(pick: Callable[[Sequence[object]], int], seeds: list[str]) -> None:
    """
    From now on, `pick` is shown the options of each draw, and gives the index of the one to take.
    The program's seeds have no effect, and are added to `seeds`.
    """

    def seed(a: object = None, version: int = 2) -> None:
        if a is not None:
            seeds.append(repr(a))

    def choice(seq: Sequence[Option]) -> Option:
        if len(seq) == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[pick(seq)]

    def choices(
        population: Sequence[Option], weights: object = None, *, cum_weights: object = None, k: int = 1
    ) -> list[Option]:
        return [choice(population) for _ in range(k)]

    def sample(population: Sequence[Option], k: int, *, counts: Sequence[int] = ()) -> list[Option]:
        left = [option for option, count in zip(population, counts) for _ in range(count)] or list(population)
        if k > len(left):
            raise ValueError("Sample larger than population or is negative")
        taken = []
        for _ in range(k):
            rank = pick(left) if len(left) > 1 else 0
            taken.append(left[rank])
            # The pack is cut there, or picks in the middle would always leave an end for the last.
            left = left[rank + 1 :] + left[:rank]
        return taken

    def shuffle(x: MutableSequence[Option]) -> None:
        x[:] = sample(x, len(x))

    # randint, randrange and uniform rest on the first two, and so keep their own checks and errors.
    methods: dict[str, object] = {
        "_randbelow": staticmethod(lambda count: pick(range(count))),
        "random": staticmethod(lambda: (pick(FRACTIONS) + 0.5) / len(FRACTIONS)),
        "getrandbits": staticmethod(lambda bits: pick(range(2 ** min(bits, 30)))),
        "seed": staticmethod(seed),
        "choice": staticmethod(choice),
        "choices": staticmethod(choices),
        "sample": staticmethod(sample),
        "shuffle": staticmethod(shuffle),
    }
    # A true class, since a program may inherit from it or name it in an annotation.
    loaded = type("Random", (Random,), methods)
    dice = loaded()
    vars(random).update({name: getattr(dice, name) for name in random.__all__ if hasattr(dice, name)})
    vars(random).update(Random=loaded, SystemRandom=loaded)
    vars(secrets).update(
        SystemRandom=loaded, choice=choice, randbelow=dice.randrange, randbits=dice.getrandbits
    )
