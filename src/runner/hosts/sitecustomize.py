"""Loaded before a contest entry: the contest's seed decides the `random` module."""

import os
import random
import sys

CONTEST_SEED = int(os.environ.get("STONES_SEED", 1))
seed_generator = random.Random(CONTEST_SEED)
set_seed = random.Random.seed


def set_reproducible_seed(self, a=None, version=2):
    """Replaces `Random.seed`, which without a seed `a` would read the system's entropy."""
    set_seed(self, seed_generator.getrandbits(64) if a is None else a, version)


random.Random.seed = set_reproducible_seed
# The module's function is a method that is already bound to its hidden generator.
random.seed = random.seed.__self__.seed
random.seed(CONTEST_SEED)

# One write for each response. Unbuffered, `print` writes the newline separately.
sys.stdout.reconfigure(line_buffering=True, write_through=False)
