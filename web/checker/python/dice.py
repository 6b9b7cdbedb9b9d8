"""Takes the place of chance, so that the checker decides each draw."""

from __future__ import annotations

import random
import secrets
from typing import Callable, MutableSequence, Sequence, TypeVar

Option = TypeVar("Option")

# random() is drawn as one of these steps between 0 and 1.
FRACTIONS = range(10**6)


def load_dice(pick: Callable[[Sequence[object]], int]) -> None:
    """From now on, `pick` is shown the options of each draw, and gives the index of the one to take."""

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
        return [left.pop(pick(left) if len(left) > 1 else 0) for _ in range(k)]

    def shuffle(x: MutableSequence[Option]) -> None:
        x[:] = sample(x, len(x))

    # randint, randrange and uniform rest on the first two, and so keep their own checks and errors.
    vars(DICE).update(
        _randbelow=lambda count: pick(range(count)),
        random=lambda: (pick(FRACTIONS) + 0.5) / len(FRACTIONS),
        getrandbits=lambda bits: pick(range(2 ** min(bits, 30))),
        choice=choice,
        choices=choices,
        sample=sample,
        shuffle=shuffle,
    )
    vars(random).update({name: getattr(DICE, name) for name in random.__all__ if hasattr(DICE, name)})
    vars(random).update(Random=lambda seed=None: DICE, SystemRandom=lambda: DICE)
    vars(secrets).update(
        SystemRandom=lambda: DICE, choice=choice, randbelow=DICE.randrange, randbits=DICE.getrandbits
    )


DICE = random.Random()
