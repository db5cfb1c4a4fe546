"""`python -m tests.simulation FIRST COUNT [nights|people]` runs seeds, and prints what they met."""

import sys
from collections import Counter

from tests.simulation.run import simulate

first, count = map(int, sys.argv[1:3])
totals, failed = Counter(), []
for seed in range(first, first + count):
    try:
        totals += simulate(seed, *sys.argv[3:])
    except Exception as error:
        if count == 1:
            raise
        failed.append(seed)
        print(f"seed {seed}: {error!r}", flush=True)
print(f"{count - len(failed)} seeds passed, {len(failed)} failed: {dict(sorted(totals.items()))}")
sys.exit(bool(failed))
