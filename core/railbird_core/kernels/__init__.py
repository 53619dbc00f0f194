"""Numba kernels. Importing Numba takes most of a second, so callers import these modules where they use them.

Numba's cache watches only a kernel's own file: after editing `boards.py` or `dice.py`, delete `__pycache__` here.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use, release the GIL, and keep the machine code where the disk allows it."""
    compiled = njit(nogil=True, error_model="numpy", fastmath={"reassoc", "contract"})(function)
    with suppress(RuntimeError):  # no folder is writable
        compiled.enable_caching()
        # Numba lets a full disk fail the call that it has just compiled.
        save = compiled._cache.save_overload

        def save_if_possible(*compilation: object) -> None:
            with suppress(OSError):
                save(*compilation)

        compiled._cache.save_overload = save_if_possible
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    """A helper that is pasted into each kernel, which spares the reference counting of its arrays."""
    return cast(Function, njit(inline="always")(function))
