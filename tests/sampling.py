"""How thorough a run is. CI sets WHOLE: it takes every random case, solves in full and starts each process cold."""

import os

WHOLE = bool(os.environ.get("WHOLE"))


def cases(whole):
    return whole if WHOLE else whole // 3
