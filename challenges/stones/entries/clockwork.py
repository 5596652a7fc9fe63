"""Plays perfectly: leaves one of the safe piles, which repeat with a fixed period."""

import sys


def choose_take(mine, remaining, max_take):
    period = max_take + 2 if max_take % 2 == 0 else 2 * max_take + 2
    # The safe piles, modulo the period, after a move that makes my count even or odd.
    safe_remainders = (max_take + 1, max_take + 1 + max_take % 2), (0, 1)
    for take in range(1, min(max_take, remaining) + 1):
        if (remaining - take) % period in safe_remainders[(mine + take) % 2]:
            return take
    return 1


for line in sys.stdin:
    mine, theirs, remaining, max_take = map(int, line.split())
    print(choose_take(mine, remaining, max_take))
