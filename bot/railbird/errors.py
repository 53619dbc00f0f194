"""Refusals that are not the question's fault."""

from railbird_core.errors import PokerError


class Unavailable(PokerError):
    """The question is fine, but can't be answered here or now. An example would not help."""


class Busy(Unavailable):
    pass


LONG_QUEUE = "I have a long queue just now. Please ask again in a minute"
ONE_JOB_EACH = "I take one long job from you at a time. Wait for the last one, or press its Stop button"
WORKER_LOST = "The worker that had your question stopped, perhaps for lack of memory. Ask again"
