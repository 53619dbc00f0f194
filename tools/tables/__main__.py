"""Write the named tables, or all of them."""

import sys
import time
from importlib import import_module

import numpy as np

from railbird_core.arrays import DATA, TABLES

for name in sys.argv[1:] or TABLES:
    started = time.perf_counter()
    np.savez_compressed(DATA / f"{name}.npz", **import_module(f"tools.tables.{name}").generate())
    print(f"{name}: {time.perf_counter() - started:.0f} s, {(DATA / f'{name}.npz').stat().st_size // 1024} KiB")
