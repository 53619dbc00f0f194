"""How many random cases a test takes. CI sets WHOLE, and takes them all."""

import os


def cases(whole):
    return whole if os.environ.get("WHOLE") else whole // 3
