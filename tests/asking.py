"""Asking as a user would."""

from railbird.asker import TERMINAL
from railbird.dispatch import answer
from railbird.question import Typed
from railbird_core.cards import RANKS, SUITS


def reply(question, asker=TERMINAL, file=None):
    outcome = answer(Typed(question, file), asker)
    assert not outcome.refusal, outcome.refusal.message
    return outcome.reply


def data(question, **how):
    return reply(question, **how).data


def refusal(question, asker=TERMINAL, file=None):
    outcome = answer(Typed(question, file), asker)
    assert outcome.status == 2, outcome.reply.title
    return outcome.reply.data


def cards(text):
    text = text.replace(" ", "")
    return tuple(RANKS.index(text[at]) * 4 + SUITS.index(text[at + 1]) for at in range(0, len(text), 2))
